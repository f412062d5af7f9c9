import assert from "node:assert/strict";
import { forms, run } from "./forms.js";
import { PEOPLE, ask, assertBlamed, choose, csvRows, fill, go, movesMade, openStudy, press, startGame, typeStrategy } from "./support.js";

const { inBoth } = await forms();

/** @type {(text: string, wanted: number) => void} */
const assertClose = (text, wanted) => assert(Math.abs(Number(text) - wanted) < 1e-9, `${text} is not ${wanted}`);

inBoth("one turn has the terminal's figures", async (open) => {
  const page = await open();
  await openStudy(page, "One turn");
  assert.equal(await ask(page), "A turn of hold:20 banks 8.14 points on average, and nothing 62.5% of the time.");
  const rows = await csvRows(page);
  const terminal = run("PIG_SIM", ["turn"]).rows.filter((/** @type {{chance: number}} */ { chance }) => chance > 0);
  assert.equal(rows.length, terminal.length);
  rows.forEach(({ chance }, index) => assertClose(chance, terminal[index].chance));
  assert.equal(await page.locator(".plot .bar").count(), rows.length);
});

inBoth("a seed gives the terminal's simulated count, beside the exact figure", async (open) => {
  const page = await open();
  await openStudy(page, "Two strategies");
  for (const [strategy, score] of [["keep-pace", "0"], ["random:0.8", "15"]]) {
    await page.locator("#ask-compare select").first().selectOption("other");
    await fill(page, { strategy, score, seed: 7 });
    await page.locator("[name=games]").selectOption("10000");
    await ask(page);
    const rows = await csvRows(page);
    const compare = ["compare", strategy, "hold:20", "--start", `${score},0`];
    for (const { games, wins } of [rows[3], rows[rows.length - 1]]) {
      assert.equal(Number(wins), run("PIG_SIM", [...compare, "--games", games, "--seed", "7"]).wins[0]);
    }
    assertClose(rows[0].exact, run("PIG_SIM", [...compare, "--exact"]).win_rate);
  }
});

inBoth("a strategy that is misspelled is marked in the study that is shown", async (open) => {
  const page = await open();
  await openStudy(page, "Two strategies");
  await page.locator("#ask-compare select").first().selectOption("other");
  await fill(page, { strategy: "hodl:20" });
  await page.locator("#ask").click();
  await assertBlamed(page, "#ask-compare [name=strategy]", /did you mean "hold"/);
});

inBoth("hold values are tried against a rival and alone, under the chosen rules", async (open) => {
  const page = await open();
  await openStudy(page, "When to hold");
  const row = (await csvRows(page)).find(({ hold }) => hold === "25");
  assertClose(row?.win_rate ?? "", run("PIG_SIM", ["compare", "hold:25", "hold:20", "--exact"]).win_rate);

  await page.locator("#ask-holds select").selectOption("");
  await page.locator("#study summary", { hasText: "Change the rules" }).click();
  await fill(page, { goal: 30, from: 9, to: 9 });
  assert.match(await ask(page), /9 reaches the goal soonest/);
  assertClose((await csvRows(page))[0].mean_turns, run("PIG_SIM", ["solo", "hold:9", "--goal", "30", "--exact"]).mean_turns);
});

inBoth("a formula and a table are graded, or their faults are marked", async (open) => {
  const page = await open();
  await openStudy(page, "Grade your own");
  const { win_rate, exploitability } = run("PIG_SIM", ["grade", "hold:20"]);
  const verdict = new RegExp(`wins ${(100 * win_rate).toFixed(2)}% of games`);
  await fill(page, { formula: "turn < 20" });
  assert.match(await ask(page), verdict);
  assert.match(await page.locator(".lead").last().innerText(), new RegExp(`exploitability is ${(100 * exploitability).toFixed(2)} percentage points`));
  await fill(page, { formula: "turn < 100 / score" });
  await page.locator("#ask").click();
  await assertBlamed(page, "#formula", /score/);

  await page.getByLabel("Written as").selectOption("table");
  await fill(page, { pasted: "\t0\n0\t20" });
  assert.match(await ask(page), verdict);
  await fill(page, { pasted: ",0\n0,twenty" });
  await page.locator("#ask").click();
  await assertBlamed(page, "#pasted", /twenty/);

  // Every situation, as a spreadsheet would save it: far too long for the box.
  const rows = ["score,opponent,turn,action"];
  for (let score = 0; score < 100; score++) {
    for (let cell = 0; cell < 100 * (99 - score); cell++) rows.push([score, cell % 100, 1 + Math.floor(cell / 100), cell < 1900 ? "roll" : "hold"].join());
  }
  await choose(page.locator("#pasted-file"), Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le"));
  await page.getByPlaceholder("too long to show").waitFor();
  assert.match(await ask(page), verdict);
  await page.locator("#pasted").fill("");
  await page.locator("#ask").click();
  await assertBlamed(page, "#pasted", /empty/);
  await choose(page.locator("#pasted-file"), Buffer.alloc(33 << 20));
  await page.locator("#problem", { hasText: "limit of 32 MiB" }).waitFor();
});

inBoth("long work shows progress, leaves the page and the game alive, and can be stopped", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await press(page, "roll");
  const game = page.url();
  await openStudy(page, "Two strategies");
  // Each of these games has thousands of turns, so this would take hours.
  for (const [index, strategy] of ["rolls:40", "rolls:41"].entries()) await typeStrategy(page, "#ask-compare", index, strategy);
  await page.locator("#study summary", { hasText: "Change the rules" }).click();
  await fill(page, { goal: 1000 });
  await page.locator("[name=games]").selectOption("10000000");
  await page.locator("#ask").click();
  await page.locator("#finding progress").waitFor();

  await page.locator("#theme").click();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  const tab = await page.context().newPage();
  await tab.goto(game);
  await press(tab, "roll");
  await tab.locator(".odds").waitFor();
  await tab.close();

  await page.getByRole("button", { name: "Stop" }).click();
  await page.locator("#finding", { hasText: "Stopped." }).waitFor();
  assert.equal(await page.locator(":focus").getAttribute("id"), "finding");
  await openStudy(page, "One turn");
  for (const comeBack of [() => go(page, "Two strategies"), () => page.reload()]) {
    await comeBack();
    await page.locator("#finding", { hasText: "Stopped." }).waitFor();
  }
  await go(page, "Game");
  assert.equal(await movesMade(page), 2);
});

inBoth("Stop ends an exact duel, so that the next study runs", async (open) => {
  const page = await open();
  await openStudy(page, "Two strategies");
  await page.locator("#study summary", { hasText: "Change the rules" }).click();
  await page.locator("[value=two-dice]").check();
  await fill(page, { goal: 200 });
  for (const index of [0, 1]) await typeStrategy(page, "#ask-compare", index, `rolls < ${3 + index} + (opponent - score) / 40 + banked % 2`);
  await page.locator("#ask").click();
  await page.locator("#finding progress[value]").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await openStudy(page, "One turn");
  assert.match(await page.locator("#finding").innerText(), /^Two-dice to 200/);
});
