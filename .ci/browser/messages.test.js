// What the page says is true of the rules and the input at hand, and each fix can be carried out.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { forms } from "./forms.js";
import { PEOPLE, ask, assertBlamed, choose, csvRows, fill, fillForm, go, movesMade, openRecord, openStudy, press, ready, record, showForm, startGame, typeStrategy } from "./support.js";

const { inBoth, inServer } = await forms();

inBoth("every sentence about the rules follows the rules in force", async (open) => {
  const page = await open();
  await fillForm(page, { players: PEOPLE, variant: "two-dice", start: [0, 9], fields: { bust: 6, goal: 40 } });
  await page.locator("#variant-description", { hasText: "showing 6" }).waitFor();
  await page.locator("#start").click();
  await page.locator("#terms", { hasText: /busting on 6 · Bo starts from 9/ }).waitFor();
  assert.match(await page.locator("#log").innerText(), /Bo starts from 9/);

  await openStudy(page, "One turn");
  await fill(page, { score: 30 });
  assert.match(await ask(page), /not counting what a wipe takes/);
  await openStudy(page, "Two strategies");
  await fill(page, { opponent: 30 });
  await ask(page);
  assert.match(await page.locator("#finding").innerText(), /hold:20 starts from 30/);
  const [{ rules, goal, bust, start }] = await csvRows(page);
  assert.deepEqual([rules, goal, bust, start], ["two-dice", "40", "[6]", "[0,30]"]);

  await openRecord(page, `${record(PEOPLE, "").replace("classic", "big-pig")}{"roll":[3,3]}\n`);
  for (const place of ["#story", "#log"]) assert.match(await page.locator(place).innerText(), /double.*12/, place);
});

inBoth("a result names its input and what was assumed of it, and is marked once that changes", async (open) => {
  const page = await open();
  await fill(page, { goal: 30 });
  await openStudy(page, "Grade your own");
  await fill(page, { formula: "turn > 20" });
  assert.match(await ask(page), /^Rolling while turn > 20/);
  assert.match(await page.locator("#finding .assumed").innerText(), /when to roll/);
  const mark = page.locator("#finding .out-of-date");
  await fill(page, { formula: "turn < 5" });
  assert(await mark.isVisible());
  await ask(page);
  assert(await mark.isHidden());

  await page.getByLabel("Written as").selectOption("table");
  await choose(page.locator("#pasted-file"), Buffer.from("By Ren\xe9e\n,0\n0,20", "latin1"));
  await page.getByText("mine.txt: it is not UTF-8").waitFor();
  assert.match(await page.locator("#pasted").inputValue(), /Renée/);
  await ask(page);
  assert.match(await page.locator("#finding .assumed").innerText(), /Windows-1252/);

  await openStudy(page, "When to hold");
  await fill(page, { to: 5 });
  assert.match(await ask(page), /a higher value may do better/);
  await typeStrategy(page, "#ask-holds", 0, "");
  await page.locator("#ask").click();
  await assertBlamed(page, "#ask-holds .custom", /blank/);

  await showForm(page);
  await page.locator("[name=rules][value=custom]").check();
  await fill(page, { table: "weight,result,remark\n1,bust,x\n5,4,y" });
  await page.locator("#rules-notes", { hasText: "remark" }).waitFor();
});

inBoth("an error goes with its cause", async (open) => {
  const page = await open();
  const problem = page.locator("#problem");
  await fillForm(page, { players: [...PEOPLE, "hodl"], fields: { goal: 20 } });
  await page.locator("#start").click();
  await problem.waitFor();
  await page.getByRole("button", { name: "Remove seat 2" }).click();
  assert.equal(await problem.count(), 0);

  await fill(page, { bust: 9 });
  await page.locator("#start").click();
  await problem.waitFor();
  await page.locator("[value=piglet]").check();
  assert.equal(await problem.count(), 0);

  await go(page, "Best play");
  await page.getByLabel("Your score").fill("150");
  await problem.waitFor();
  await page.getByRole("application").click();
  assert.equal(await problem.count(), 0);
});

inBoth("a review is never of another position than the one on screen", async (open) => {
  const stale = await open();
  await startGame(stale, { players: PEOPLE, fields: { goal: 20 } });
  await press(stale, "roll");
  await stale.locator('#chance[aria-busy="false"]').waitFor();
  const other = await stale.context().newPage();
  await other.goto(stale.url());
  await press(other, "hold");
  await other.close();
  await stale.getByRole("button", { name: "Review so far" }).click();
  await stale.getByText("Ann’s chance over 2 moves").waitFor();
  assert.match(await stale.locator("#trouble").innerText(), /another tab/);
  assert.equal(await stale.locator("#whose").innerText(), "Bo to play");
});

inBoth("a message gives a fix that works where it is read", async (open) => {
  const page = await open();
  const isFile = page.url().startsWith("file:");
  await openStudy(page, "Two strategies");
  await typeStrategy(page, "#ask-compare", 0, "turn < 20");
  await typeStrategy(page, "#ask-compare", 1, "hold 25");
  await page.locator("#ask").click();
  await assertBlamed(page, "#ask-compare [name=rival]", /"hold:25"/);
  await typeStrategy(page, "#ask-compare", 1, "easy");
  assert.match(await ask(page), /^when:turn < 20 won .* against easy/);

  await openStudy(page, "Grade your own");
  const long = `turn < ${"1 + ".repeat(15)}20,5`;
  await fill(page, { formula: long });
  await page.keyboard.press("Enter");
  await assertBlamed(page, "#formula", /20\.5/);
  assert.equal(await page.locator("#problem mark").innerText(), ",");
  assert.equal(await page.locator("#formula").evaluate((box) => /** @type {HTMLTextAreaElement} */ (box).selectionStart), long.indexOf(","));

  await showForm(page);
  await page.getByLabel("Who plays in seat 2").selectOption("strategic");
  for (const goal of [5000, 300]) {
    await fill(page, { goal });
    await page.locator("#start").click();
    await assertBlamed(page, "#goal", /up to 200/);
  }
  assert.equal(/--goal 300/.test(await page.locator("#problem").innerText()), !isFile);
});

/**
 * Loses the page's next requests, or only their replies.
 * @param {Page} page
 * @param {("request" | "reply")[]} losses
 */
const lose = (page, losses) =>
  page.evaluate((left) => {
    const { fetch: send } = globalThis;
    globalThis.fetch = async (path, request) => {
      const loss = String(path).endsWith("coach") ? undefined : left.shift();
      if (loss === "reply") await (await send(path, request)).text();
      return loss ? Promise.reject(new TypeError()) : send(path, request);
    };
  }, losses);

inServer("that the server does not answer is said only until it does", async (open) => {
  const page = await open();
  await startGame(page, { players: ["hold:20", "human:Ann"], pace: "manual" });
  await lose(page, ["request", "request"]);
  await press(page, "next");
  assert.match(await page.locator("#trouble:visible").innerText(), /does not answer/);
  await press(page, "next");
  assert(await page.locator("#trouble").isHidden());

  await lose(page, ["request"]);
  await page.locator("#record").click();
  await page.locator("#trouble").waitFor();
  await page.locator("#review-now").click();
  await page.locator("#trouble").waitFor({ state: "hidden" });
});

inServer("a move whose reply is lost is shown, and no other tab is blamed", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await lose(page, ["reply"]);
  assert.equal(await press(page, "roll"), "hold");
  assert(await page.locator("#trouble").isHidden());

  await page.locator('#chance[aria-busy="false"]').waitFor();
  await lose(page, ["reply", "request"]);
  await press(page, "roll");
  await page.locator("#roll").click();
  await page.locator("#trouble", { hasText: "was made, but its reply was lost" }).waitFor();
  await ready(page);
  assert.equal(await movesMade(page), 2);
});
