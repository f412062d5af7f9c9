import assert from "node:assert/strict";
import { test } from "node:test";
import { forms, startServer } from "./forms.js";
import { PEOPLE, SEED, assertBlamed, choose, downloaded, fill, fillForm, go, movesMade, openRecord, press, ready, record, scores, showForm, startGame } from "./support.js";

const { inBoth, opener } = await forms();
const SECOND = '[data-seat="1"] ';

/** @type {[Partial<import("./support.js").Setup>, string, RegExp][]} */
const MISTAKES = [
  [{ fields: { seed: "abc" } }, "[name=seed]", /not abc/],
  [{ fields: { goal: 20000 } }, "#goal", /10,000, not 20000/],
  [{ fields: { goal: 99999999999 } }, "#goal", /^The goal cannot be "99999999999"; no game/],
  [{ fields: { sides: 1.5 } }, "#sides", /whole number/],
  [{ fields: { bust: "1, 7" } }, "#bust", /not 7/],
  [{ players: ["human:Ann", "hodl:20"] }, `${SECOND}.custom`, /^Seat 2: .*did you mean "hold"/],
  [{ players: ["human:Ann", "when:turn < 100 / score"] }, `${SECOND}.custom`, /^Seat 2: .*(zero|by 0)/s],
  [{ players: ["human:Ann", "strategic"], fields: { goal: 500 } }, "#goal", /^Seat 2: .*up to 200/],
  [{ start: [0, 100] }, `${SECOND}[name=start]`, /^Seat 2: .*100/],
  [{ variant: "custom", fields: { table: "weight,result\n1,0" } }, "#table", /bust/],
];

inBoth("each mistake in the form is marked where it was made", async (open) => {
  for (const [setup, field, words] of MISTAKES) {
    const page = await open();
    await fillForm(page, { players: PEOPLE, ...setup });
    await page.locator("#start").click();
    await assertBlamed(page, field, words);
    await page.context().close();
  }
});

inBoth("the form keeps what was typed through a change of game and a reload, and so does the map", async (open) => {
  const page = await open();
  await fillForm(page, { players: ["human:Ann", "hold:23", "human:Cy"], start: [0, 5], pace: "slow", fields: { goal: 30, sides: 8 } });
  await page.locator("[value=big-pig]").check();
  await page.getByLabel("A double must be rolled on").check();
  await go(page, "Best play");
  await page.reload();
  await page.getByText("Big-pig to 30 with 8 sides, rolling on after doubles · two players").waitFor();
  await go(page, "New game");
  await page.locator("#start").click();
  await ready(page);
  assert.deepEqual(await page.locator("#seats .name").allTextContents(), ["Ann", "hold:23", "Cy"]);
  assert.deepEqual(await scores(page), [0, 5, 0]);
  assert.equal(await page.locator("#pace").inputValue(), "slow");
});

inBoth("the map marks a goal that is not whole", async (open) => {
  const page = await open();
  await fill(page, { goal: 1.5 });
  await go(page, "Best play");
  await assertBlamed(page, "#goal", /^The goal cannot be "1.5"; give a whole number/);
  await fill(page, { goal: 15 });
  await page.keyboard.press("Enter");
  await page.getByText("Classic to 15").waitFor();
});

inBoth("a saved game goes on with the dice that were to come", async (open) => {
  const page = await open();
  await startGame(page, { players: ["human:Ann", "hold:20"], pace: "manual" });
  for (const action of ["roll", "hold"]) await press(page, action);
  const saved = await downloaded(page.locator("#record"));
  await press(page, "next");
  const longer = await downloaded(page.locator("#record"));

  await page.locator("#pace").selectOption("slow");
  await openRecord(page, saved.text);
  assert.equal(await ready(page), "next", "the computer waits to be asked");
  await page.getByRole("button", { name: "Review so far" }).click();
  await page.getByText("Ann made 1 blunder").waitFor();
  await page.locator("#pace").selectOption("manual");
  await press(page, "next");
  assert.equal((await downloaded(page.locator("#record"))).text, longer.text);
});

inBoth("a damaged or huge record is refused clearly, and the game in play is kept", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await press(page, "roll");
  await showForm(page);
  /** @type {[string | Buffer, RegExp][]} */
  const files = [
    ["", /line 1: the file is empty/],
    [Buffer.from([0x89, 0x50, 0, 0xff, 10]), /it is not text/],
    [record(PEOPLE, "5 9"), /line 3: illegal move/],
    [record(PEOPLE, "1".repeat(100_001)), /up to 100,000 moves/],
    [Buffer.alloc(33 << 20), /limit of 32 MiB/],
  ];
  for (const [content, words] of files) {
    await choose(page.locator("#open-record"), content);
    await page.locator("#problem", { hasText: words }).waitFor();
  }
  await go(page, "Game");
  assert.equal(await movesMade(page), 1);
});

inBoth("a record's program is never started, which is said at once, and a torn line is mentioned", async (open) => {
  const page = await open();
  await openRecord(page, `${record(["exec:echo hold", "human"], "5")}{"ro`);
  assert.match(await page.locator("#game-notes").innerText(), /line 3 is torn/i);
  assert.match(await page.locator("#no-play").innerText(), /not played.*never opens a file or starts a program/);
  assert.deepEqual(await page.locator("#stage button:visible").allInnerTexts(), ["Look back"]);
  assert.equal(await movesMade(page), 1);
});

test("server: the command line fills in the form, and a download that fails says so", async (t) => {
  const server = await startServer(["human:Ann", "hold:7", "--rules", "two-dice", "--goal", "50", "--bust", "6", "--start", "0,9"]);
  t.after(server.stop);
  const page = await opener(t, server.address)();
  await page.locator("#opening-pace").selectOption("manual");
  await page.locator("#seeding summary").click();
  await fill(page, { seed: SEED });
  await page.locator("#start").click();
  await ready(page);
  assert.match(await page.locator("#terms").innerText(), /^Two-dice to 50, busting on 6 · hold:7 starts from 9/);
  assert.deepEqual(await scores(page), [0, 9]);

  await page.evaluate(() => void (globalThis.fetch = () => Promise.reject(new TypeError())));
  await page.locator("#record").click();
  assert.match(await page.locator("#trouble:visible").innerText(), /not downloaded. The server does not answer/);
});
