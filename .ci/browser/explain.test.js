// What the Study view and the map teach, keep and pass on.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { forms, run } from "./forms.js";
import { PHONE, ask, assertBlamed, choose, csvRows, downloaded, fill, go, openRecord, openStudy, record, startGame, typeStrategy } from "./support.js";

const { inBoth } = await forms();

/** @type {(page: Page) => Promise<void>} */
const unfoldRules = (page) => page.locator("summary:visible", { hasText: "Change the rules" }).click();

/** @type {(page: Page) => Promise<string>} */
const savedText = async (page) => (await downloaded(page.getByRole("button", { name: "Download CSV" }).first())).text;

/** @type {(page: Page) => Promise<string>} */
async function sharedLink(page) {
  await page.locator("#share").click();
  return page.getByLabel("The link").inputValue();
}

inBoth("a grade leads with where it loses, and the last tries stay in view", async (open) => {
  const page = await open();
  await openStudy(page, "Grade your own");
  for (const formula of ["turn < 10", "turn < 20", "turn < 20"]) {
    await fill(page, { formula });
    await ask(page);
  }
  assert.match(await page.locator(".lead").first().innerText(), /^Most of that \(2\.84\) comes from holding too soon when it is behind late/);
  assert.match(await page.locator(".lead").last().innerText(), /wins 55 games in 100/);
  assert.match((await page.locator('.loss[fill-opacity="1"]').textContent()) ?? "", /opponent [789]0 to .* by holding/);
  await page.reload();
  await page.locator("#sentence").waitFor();
  const tries = await page.locator("#try-list li").allTextContents();
  assert.equal(tries.length, 3);
  assert.match(tries[0], /^turn < 2046\.01%\+\d/);
  assert.match(tries[1], /^turn < 10.*%−\d/);
});

inBoth("a class predicts, plays turns, and then sees the exact answer", async (open) => {
  const page = await open({ reducedMotion: "no-preference" });
  await openStudy(page, "One turn");
  await page.getByRole("switch", { name: "Predict first" }).check();
  await page.getByLabel("Your prediction").fill("12");
  assert.doesNotMatch((await page.locator("#finding").textContent()) ?? "", /8\.14|62\.\d/);
  for (const name of ["Play 1 turn", "10 turns", "1,000 turns"]) await page.getByRole("button", { name }).click();
  await page.locator("#played", { hasText: "1,011 turns banked" }).waitFor();
  assert.equal(await page.locator(".plot .bar").count(), 0);
  await page.locator("#reveal").press("Enter");
  assert.match(await page.locator(".notes").innerText(), /prediction of 12 is 3\.86 too high/);
  assert.equal((await csvRows(page)).reduce((sum, { times }) => sum + Number(times), 0), 1011);

  await page.getByRole("switch", { name: "Predict first" }).uncheck();
  const slider = page.getByRole("slider", { name: "Hold value" });
  await slider.focus();
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await page.locator("#sentence", { hasText: `hold:25 banks ${run("PIG_SIM", ["turn", "hold:25"]).mean.toFixed(2)}` }).waitFor();
  assert.equal(await page.locator(".plot .own").count(), 0);
});

inBoth("a link carries the whole question, and leaves the reader's own work stored", async (open) => {
  const [page, reader] = [await open(), await open()];
  await startGame(page, { players: ["human:Ann"] });
  await openStudy(page, "Two strategies");
  await typeStrategy(page, "#ask-compare", 0, "turn < 9 + (opponent - score) / 4 && true");
  await unfoldRules(page);
  await page.locator("[value=two-dice]").check();
  await page.locator("#doubles").check();
  await fill(page, { goal: 40, score: 5 });
  await page.locator("[name=games]").selectOption("1000");
  await ask(page);
  const [comparison, saved] = [page.url(), await savedText(page)];
  await openStudy(page, "Grade your own");
  await page.locator("[value=custom]").check();
  await page.getByLabel("Written as").selectOption("table");
  await choose(page.locator("#pasted-file"), "score,opponent,turn,action\n0,0,1,hold");
  await page.locator("#by-table select").selectOption("hold:20");
  const [verdict, grade] = [await ask(page), await sharedLink(page)];
  assert.doesNotMatch(grade, /mine\.txt|game=/);

  await openStudy(reader, "Grade your own");
  await fill(reader, { formula: "turn < 17" });
  await reader.goto(comparison);
  await reader.locator("#sentence", { hasText: "1,000 simulated games" }).waitFor();
  assert.equal(await savedText(reader), saved);
  assert(await reader.locator("#trouble").isHidden());
  await reader.goto(grade);
  await reader.reload();
  assert.equal(await reader.locator("#sentence").innerText(), verdict);
  await go(reader, "New game");
  await reader.reload();
  await openStudy(reader, "Grade your own");
  assert.equal(await reader.locator("#formula:visible").inputValue(), "turn < 17");
});

inBoth("a link that names a file or a program, or that the form cannot hold, is not run", async (open) => {
  const page = await open();
  for (const [fields, words] of [["rival=counter:table:grid.csv", "a file or a program"], ["games=7", "games=7"], ["rules=hog", "rules=hog"], ["rival=exec:true", "a file or a program"]]) {
    await page.evaluate((hash) => (location.hash = hash), `view=study&study=compare&strategy=hold:20&${fields}`);
    await page.locator("#finding", { hasText: words }).waitFor();
  }
  assert.equal(await page.locator("#sentence").count(), 0);
});

inBoth("a saved result says which table and which outcomes made it", async (open) => {
  const page = await open();
  await openStudy(page, "Grade your own");
  await unfoldRules(page);
  await fill(page, { goal: 20 });
  await page.getByLabel("Written as").selectOption("table");
  await choose(page.locator("#pasted-file"), ",0\n0,7");
  await page.locator("#pasted[data-file='mine.txt']").waitFor();
  await ask(page);
  const [, first] = (await savedText(page)).match(/table (#\w{8}) from mine\.txt,.*",0\n0,7"/) ?? assert.fail();
  await fill(page, { pasted: ",0\n0,8" });
  await ask(page);
  const [, second] = (await savedText(page)).match(/table (#\w{8}),.*",0\n0,8"/) ?? assert.fail();
  assert.notEqual(first, second);

  await openStudy(page, "One turn");
  await page.locator("[value=custom]").check();
  const headings = new Set();
  for (const weight of [2, 3]) {
    const rows = Array.from({ length: 24 }, (_, row) => `row ${row},${row === 11 ? weight : 5 - weight},${row + 1}`);
    await fill(page, { table: ["name,weight,result", ...rows, "out,9,bust"].join("\n") });
    await ask(page);
    assert((await savedText(page)).includes(`""row 11"",${weight},12`));
    headings.add(await page.locator("#finding > .muted").first().innerText());
  }
  assert.equal(headings.size, 2);
});

inBoth("a formula in Two strategies may be typed on a tablet, and its faults have a fix", async (open) => {
  const page = await open();
  await openStudy(page, "Two strategies");
  await typeStrategy(page, "#ask-compare", 0, "turn ≤ 10 × 4 ÷ 2 − 1");
  assert.match(await ask(page), /exact chance is 50\.00%/);
  for (const [formula, fix] of /** @type {const} */ ([["turn = 20", /==/], ["trun ≤ 20", /did you mean .turn./]])) {
    await typeStrategy(page, "#ask-compare", 0, formula);
    await page.locator("#ask").click();
    await assertBlamed(page, "#ask-compare [name=strategy]", fix);
  }
});

inBoth("the progress of many games is the share that has been played", async (open) => {
  const page = await open();
  await openStudy(page, "Two strategies");
  // Each of these games has hundreds of rolls, so the first percent is a long way from the fortieth.
  for (const [index, strategy] of ["rolls:8", "rolls:9"].entries()) await typeStrategy(page, "#ask-compare", index, strategy);
  await page.locator("[name=games]").selectOption("10000000");
  await unfoldRules(page);
  await fill(page, { goal: 400 });
  await page.locator("#ask").click();
  assert(Number(await page.locator("#finding progress[value]").getAttribute("value")) < 0.4);
  await page.getByRole("button", { name: "Stop" }).click();
});

inBoth("a chart's values are read by touch and by keys", async (open) => {
  const page = await open(PHONE);
  const [chart, readout] = [page.locator("#finding").getByRole("application"), page.locator(".readout")];
  await openStudy(page, "One turn");
  await chart.tap({ position: { x: 60, y: 100 } });
  assert.equal(await readout.innerText(), "0 points: an exact chance of 62.45%");
  await chart.press("ArrowRight");
  assert.match(await readout.innerText(), /^20 points/);
  for (const [study, last] of /** @type {const} */ ([["Two strategies", /^100,000 games/], ["When to hold", /^Hold at \d+/], ["Grade your own", /^You 90 to 99, opponent 90/]])) {
    await openStudy(page, study);
    await chart.press("End");
    assert.match(await readout.innerText(), last);
  }
  await chart.press("ArrowDown");
  assert.match(await readout.innerText(), /^You 80 to 89, opponent 90/);
});

inBoth("alone, the map counts the turn total as the coach does", async (open) => {
  const page = await open();
  await page.locator("[value=two-dice]").check();
  await go(page, "Best play");
  await page.locator("#map-solo").check();
  await page.getByText("You 0, alone").waitFor();
  await page.locator("#map-score").fill("8");
  await page.locator("#map-opponent").fill("29");
  assert.match(await page.locator("#map-detail").innerText(), /You need 13\.18 turns/);
  await page.locator("#map-opponent").fill("92");
  assert.match(await page.locator("#map-detail").innerText(), /reached the goal/);
});

inBoth("the map keeps its place, until a game moves on", async (open) => {
  const page = await open();
  await go(page, "Best play");
  await page.locator("#map-score").fill("41");
  await page.locator("#map-opponent").fill("49");
  const detours = [
    () => page.reload(),
    () => go(page, "New game").then(() => go(page, "Best play")),
    () => page.locator("#map-solo").check().then(() => page.getByText("You 41, alone").waitFor()).then(() => page.locator("#map-solo").uncheck()),
  ];
  for (const detour of detours) {
    await detour();
    await page.locator("#map-cell:visible", { hasText: "You 41, opponent 49" }).waitFor();
  }
  await openRecord(page, record(["human:Ann", "human:Bo"], "3h 4h 5", 30));
  await go(page, "Best play");
  await page.getByText("You 3, opponent 4").waitFor();
  await page.locator("#map-score").fill("9");
  await page.reload();
  await page.getByText("You 9, opponent 4").waitFor();
  await go(page, "Game");
  await page.locator("#hold").click();
  await page.locator("#seats .banked", { hasText: "8" }).waitFor();
  await go(page, "Best play");
  await page.getByText("You 4, opponent 8").waitFor();
});

inBoth("a game's map is drawn for its own outcome table", async (open) => {
  const page = await open();
  await startGame(page, { players: ["human:Ann", "human:Bo"], variant: "custom", fields: { goal: 30 } });
  await go(page, "Best play");
  await page.locator("#map-rules", { hasText: "Custom to 30 with 6 rows" }).waitFor();
});
