import assert from "node:assert/strict";
import { forms, run } from "./forms.js";
import { PEOPLE, PHONE, SEED, downloaded, go, movesMade, openRecord, playOut, press, ready, record, scores, showForm, startGame, turnTotal } from "./support.js";

const { inBoth } = await forms();
const SEEDED = ["--first", "listed", "--seed", `${SEED}`];

inBoth("a whole game by clicks is the terminal's game on that seed", async (open) => {
  const page = await open();
  const players = ["human:Ann", "strategic"];
  await startGame(page, { players });
  const input = await playOut(page, 12);

  const engine = run("PIG_CLI", ["play", ...players, ...SEEDED], input);
  assert.deepEqual(await scores(page), engine.scores);
  assert.equal(await page.locator("#whose").textContent(), ["Ann wins!", "strategic wins this time"][engine.winner]);
  assert.equal(await page.locator("#log li").count(), engine.turns[0] + engine.turns[1]);

  const review = run("PIG_CLI", ["review", (await downloaded(page.locator("#record"))).path]);
  assert.deepEqual(review.scores, engine.scores);
  assert(review.mistakes.length > 0, "holding at 12 is a mistake");
  await page.locator(".chart").waitFor();
  assert.equal(await page.locator(".chart .mistake").count(), review.mistakes.length);

  await page.locator("#pace").selectOption("manual");
  await page.locator("#rematch").click();
  await page.getByText("strategic to play").waitFor();
  await page.reload();
  await ready(page);
  assert.deepEqual(await scores(page), [0, 0]);
  assert.deepEqual(await page.locator("#seats .wins").allTextContents(), engine.winner ? ["0 wins", "1 win"] : ["1 win", "0 wins"]);
  await press(page, "next");
  assert.equal(await movesMade(page), 1);

  await go(page, "Previous game");
  await page.locator(".chart").waitFor();
  assert.deepEqual(await scores(page), engine.scores);
  await go(page, "New game");
  await page.locator("#recent a").first().waitFor();
  assert.deepEqual(await page.locator("#recent a").allTextContents(), [`Ann ${engine.scores[0]}, strategic ${engine.scores[1]}`, "Ann 0, strategic 0"]);
});

for (const { variant, fields, pieces } of [
  { variant: "two-dice", fields: { goal: 30, bust: "6" }, pieces: 2 },
  { variant: "big-pig", fields: { goal: 200, sides: 20 }, pieces: 2 },
  { variant: "piglet", fields: { goal: 4 }, pieces: 1 },
]) {
  inBoth(`three computers play ${variant} on a small phone, from head starts`, async (open) => {
    const page = await open({ viewport: { width: 320, height: 640 }, reducedMotion: "reduce", colorScheme: "dark" });
    const players = ["rolls:2", "random:0.7", "when:turn < 9"];
    await startGame(page, { players, variant, start: [0, 2, 1], fields: /** @type {{goal: number}} */ (fields) });
    assert.equal(await ready(page), "rematch");

    const rules = ["--rules", variant, "--start", "0,2,1", ...Object.entries(fields).flatMap(([name, value]) => [`--${name}`, `${value}`])];
    assert.deepEqual(await scores(page), run("PIG_CLI", ["play", ...players, ...rules, ...SEEDED]).scores);
    assert.equal(await page.locator("#dice > svg").count(), pieces);
    await page.locator(variant === "piglet" ? ".chart" : "#no-coach").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

inBoth("an outcome table names its throws, forces a roll, and goes into the record", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE, variant: "custom", fields: { table: "name,weight,result\n<i>Up</i>,1,5 again\nDown,0,bust", goal: 10 } });
  assert.equal(await press(page, "roll"), "roll");
  assert.equal(await page.locator("#story").innerText(), "Ann threw <i>Up</i> for 5, and must roll again. The turn total is 5.");
  assert.equal(await press(page, "roll"), "rematch");
  assert.deepEqual(run("PIG_CLI", ["review", (await downloaded(page.locator("#record"))).path]).scores, [10, 0]);
});

inBoth("a reload keeps the game, and two tabs hold two games", async (open) => {
  const one = await open();
  const two = await one.context().newPage();
  await two.goto(one.url());
  await startGame(one, { players: PEOPLE });
  await startGame(two, { players: ["human:Cy"] });
  await press(two, "roll");
  await one.bringToFront();
  for (const action of ["roll", "roll", "hold", "roll"]) await press(one, action);

  for (const page of [one, two]) {
    await page.bringToFront();
    const shown = () => page.locator(".board, #log").allInnerTexts();
    const before = await shown();
    await page.reload();
    await ready(page);
    assert.deepEqual(await shown(), before);
  }
  assert.deepEqual([await movesMade(one), await movesMade(two)], [4, 1]);
});

inBoth("a move from a stale tab says so, and catches up", async (open) => {
  const stale = await open();
  await startGame(stale, { players: PEOPLE });
  const other = await stale.context().newPage();
  await other.goto(stale.url());
  await press(other, "roll");
  const total = await turnTotal(other);
  await other.close();
  await press(stale, "roll");
  assert.match(await stale.locator("#trouble").innerText(), /another tab/);
  assert.deepEqual([await turnTotal(stale), await movesMade(stale)], [total, 1]);
});

inBoth("a series does not fork, and leads forward as well as back", async (open) => {
  const page = await open();
  await openRecord(page, record(PEOPLE, "32", 5, SEED));
  await page.locator("#rematch").click();
  await page.getByText("Bo goes first").waitFor();
  await press(page, "roll");
  const rematch = page.url();
  await go(page, "Previous game");
  await page.getByRole("button", { name: "Next game" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Next game" }).click();
  await page.waitForURL(rematch);
  await page.locator("#previous").waitFor();
  assert.equal(await movesMade(page), 1);
});

inBoth("every game that is kept stays listed, and an unfinished one in plain view", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Cy"], "4h", 10));
  for (let games = 0; games < 9; games++) await openRecord(page, record(PEOPLE, "66", 10));
  await showForm(page);
  assert.deepEqual([await page.locator("#recent a").count(), await page.locator("#older a").count()], [9, 1]);
  await go(page, "Cy 4");
  assert.equal(await ready(page), "roll");
});

inBoth("on a phone a game opens at the scores, with whole names that differ", async (open) => {
  const page = await open(PHONE);
  const names = ["Alexandria the 1st", "Alexandria the 2nd", "Alexandria the 2nd"];
  await startGame(page, { players: names.map((name) => `human:${name}`), start: [88, 0, 0] });
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.locator("#roll").tap();
  await ready(page);
  assert.deepEqual(await page.locator("#seats .name").allTextContents(), [names[0], names[1], `${names[2]} (2)`]);
  const isCut = (/** @type {Element[]} */ all) => all.some((element) => element.scrollWidth > element.clientWidth);
  assert(!(await page.locator("#seats :is(li, .name, .score), #log .name").evaluateAll(isCut)));
});

inBoth("a name stays text, and one turn is not plural", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:<b>x</b>", "hold:20"], "2h 1 66", 10));
  await page.locator(".chart").waitFor();
  for (const place of ["#seats", "#log", ".chart", "#review"]) assert.match(await page.locator(place).innerText(), /<b>x<\/b>/, place);
  await openRecord(page, record(["human"], "66", 10));
  assert.equal(await page.locator("#total-label").innerText(), "turn");
  assert.equal(await page.locator("b").count(), 0);
});

inBoth("a newcomer meets fair, and a family of four sees no seed and no word on the coach until they ask", async (open) => {
  const page = await open();
  assert.equal(await page.getByLabel("Who plays in seat 2").inputValue(), "fair");
  assert.doesNotMatch(await page.locator("#setup").innerText(), /seed/i);
  await startGame(page, { players: ["human:Ann", "human:Bo", "human:Cy", "human:Di"], variant: "two-dice" });
  await press(page, "roll");
  const [, a, b, sum, total] = (await page.locator("#story").innerText()).match(/^Ann rolled (\d) and (\d) for (\d+)\. The turn total is (\d+)/)?.map(Number) ?? [];
  assert.deepEqual([sum, total], [a + b, await turnTotal(page)]);
  assert.doesNotMatch(await page.locator("#game").innerText(), /seed|exact/i);
  for (const fold of ["#terms", "#no-coach summary"]) await page.locator(fold).click();
  assert.match(await page.locator("#game").innerText(), /seed of the dice is 1\..*one to three players/s);
});

inBoth("a win and a loss look different, M starts the rematch, and its record says what it leaves out", async (open) => {
  const page = await open();
  const looks = new Set();
  for (const moves of ["1 66", "66"]) {
    await openRecord(page, record(["human:Ann", "hold:20"], moves, 10));
    await ready(page);
    looks.add(await page.locator("#stage").evaluate((stage) => getComputedStyle(stage).backgroundImage));
  }
  assert.equal(looks.size, 2);
  await downloaded(page.locator("#record"));
  assert(await page.locator("#record-note").isHidden());
  await page.locator("#pace").selectOption("manual");
  await page.keyboard.press("m");
  await page.locator("#previous").waitFor();
  await downloaded(page.locator("#record"));
  assert.match(await page.locator("#record-note:visible").innerText(), /wins of the series \(Ann 1, hold:20 0\) are not in it/);
});
