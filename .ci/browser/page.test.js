import assert from "node:assert/strict";
import { after, test } from "node:test";
import { movesMade, pigCli, playOut, press, ready, scores, startGame, startServerAndBrowser, turnTotal } from "./support.js";

const { open, stop } = await startServerAndBrowser();
after(stop);

/** Its first rolls with one six-sided die all score. */
const SEED = 1;
const PEOPLE = ["human:Ann", "human:Bo"];

test("a whole game by clicks is the engine's game on that seed", async (t) => {
  const page = await open(t);
  const players = ["human:Ann", "strategic"];
  await startGame(page, { players, seed: SEED });
  await page.locator("#pace").selectOption("fast");
  const input = await playOut(page, 12);

  const engine = pigCli(["play", ...players, "--first", "listed", "--seed", `${SEED}`], input);
  assert.deepEqual(await scores(page), engine.scores);
  assert.equal(await page.locator("#whose").textContent(), `${["Ann", "strategic"][engine.winner]} wins!`);
  assert.equal(await page.locator("#log li").count(), engine.turns[0] + engine.turns[1]);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the record").click()]);
  const review = pigCli(["review", await download.path()]);
  assert.deepEqual(review.scores, engine.scores);
  assert(review.mistakes.length > 0, "holding at 12 is a mistake");
  await page.locator(".chart").waitFor();
  assert.equal(await page.locator(".chart .mistake").count(), review.mistakes.length);

  await page.locator("#pace").selectOption("manual");
  await press(page, "rematch");
  assert.deepEqual(await scores(page), [0, 0]);
  assert.equal(await page.locator("#whose").textContent(), "strategic to play");
  assert.deepEqual(await page.locator("#seats .wins").allTextContents(), engine.winner ? ["0 wins", "1 win"] : ["1 win", "0 wins"]);
  await press(page, "next");
  assert.equal(await movesMade(page), 1);
});

for (const { variant, goal, sides, pieces } of [
  { variant: "two-dice", goal: 30, sides: 6, pieces: 2 },
  { variant: "big-pig", goal: 200, sides: 20, pieces: 2 },
  { variant: "piglet", goal: 4, sides: undefined, pieces: 1 },
]) {
  test(`three computers play ${variant} on a phone, without a coach`, async (t) => {
    const page = await open(t, { viewport: { width: 320, height: 640 }, reducedMotion: "reduce", colorScheme: "dark" });
    const players = ["hold:2", "keep-pace", "when:turn < 9"];
    await startGame(page, { players, seed: SEED, variant, goal, sides });
    await page.locator("#pace").selectOption("fast");
    assert.equal(await ready(page), "rematch");

    const rules = ["--rules", variant, "--goal", `${goal}`, "--sides", `${sides ?? 2}`];
    assert.deepEqual(await scores(page), pigCli(["play", ...players, ...rules, "--first", "listed", "--seed", `${SEED}`]).scores);
    assert.equal(await page.locator("#dice > svg").count(), pieces);
    assert.match(await page.locator("#chance").innerText(), /two players/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test("a reload keeps the game, and two tabs hold two games", async (t) => {
  const one = await open(t);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await startGame(one, { players: PEOPLE, seed: SEED });
  await startGame(two, { players: ["human:Cy"], seed: SEED });
  await press(two, "roll");
  await one.bringToFront();
  for (const action of ["roll", "roll", "hold", "roll"]) await press(one, action);

  for (const page of [one, two]) {
    await page.bringToFront();
    const shown = () => page.locator(".table, #log").allInnerTexts();
    const before = await shown();
    await page.reload();
    await ready(page);
    assert.deepEqual(await shown(), before);
  }
  assert.deepEqual([await movesMade(one), await movesMade(two)], [4, 1]);
});

test("a double click makes one move, however slow", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
  await startGame(page, { players: PEOPLE, seed: SEED });
  await page.locator("#roll").dblclick();
  await ready(page);
  assert.equal(await movesMade(page), 1);

  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await ready(page);
  }
  assert.equal(await movesMade(page), 2);
});

test("the keyboard rolls, holds and calls the coach", async (t) => {
  const page = await open(t);
  await startGame(page, { players: PEOPLE, seed: SEED });
  // There is nothing to hold yet, and a key that is kept down counts once.
  await page.keyboard.press("h");
  for (const key of ["r", "r", "Enter"]) {
    await page.keyboard.down(key);
    await ready(page);
  }
  assert.equal(await movesMade(page), 2);

  const total = await turnTotal(page);
  const advice = pigCli(["advise", "0", "0", `${total}`]);
  await page.keyboard.press("c");
  await page.locator(".choice.best", { hasText: `Roll is best ${(100 * advice.roll).toFixed(1)}%` }).waitFor();
  await page.keyboard.press("H");
  await page.getByText(`Rolling was better, by ${(100 * (advice.roll - advice.hold)).toFixed(2)}%`).waitFor();
  assert.deepEqual(await scores(page), [total, 0]);
});

test("a name shows as typed, and a touch rolls", async (t) => {
  const page = await open(t, { hasTouch: true });
  await startGame(page, { players: ["human:<b>x</b>", "hold:20"], seed: SEED, goal: 10 });
  await page.locator("#pace").selectOption("fast");
  await page.locator("#roll").tap();
  await page.locator("#log li").waitFor();
  await playOut(page, 1);
  await page.locator(".chart").waitFor();
  for (const place of ["#seats", "#log", ".chart", ".mistakes"]) {
    assert.match(await page.locator(place).innerText(), /<b>x<\/b>/, place);
  }
  assert.equal(await page.locator("b").count(), 0);
});

test("the map does not flatten best play at 41 to 49", async (t) => {
  const page = await open(t, { viewport: { width: 1280, height: 900 } });
  await page.getByRole("link", { name: "Best play" }).click();
  const map = page.getByRole("application");
  await map.waitFor();
  const box = await map.boundingBox();
  assert(box);
  await map.hover({ position: { x: box.width * 0.495, y: box.height * (1 - 0.415) } });
  assert.equal(await page.locator("#map-detail h2").textContent(), "You 41, opponent 49");
  const runs = ["Roll from 1 to 21", "Hold from 22 to 26", "Roll at 27", "Hold from 28 to 56", "Roll from 57 to 58"];
  assert.deepEqual(await page.locator(".runs li").allTextContents(), runs);
  assert.deepEqual((await page.locator("#map-tip").innerText()).split("\n").slice(1), runs);
  await map.press("ArrowUp");
  assert.equal(await page.locator("#map-detail h2").textContent(), "You 42, opponent 49");
});
