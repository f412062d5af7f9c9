// Checks each view with axe-core, and that it fits. With SCREENSHOTS set to a folder, it also leaves a picture of each there.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import axe from "axe-core";
import { forms } from "./forms.js";
import { PHONE, SIDEWAYS, SMALL_PHONE, fill, go, openRecord, press, record, startGame } from "./support.js";

const { inBoth, inFile } = await forms();
const SCREENS = { phone: SMALL_PHONE, desktop: { viewport: { width: 1280, height: 800 } } };

/**
 * @param {Page} page
 * @param {string} name
 */
async function check(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id} at ${node.target}: ${node.failureSummary}`)), []);
  await assertFits(page, name);
}

/** @type {(page: Page, name: string) => Promise<void>} */
const assertFits = async (page, name) => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width, `${name} fits`);

/**
 * Brings up each view in turn.
 * @param {Page} page
 * @param {(view: string) => Promise<void>} inspect
 */
async function tour(page, inspect) {
  /** @type {(view: string, sign: string) => Promise<void>} */
  const look = async (view, sign) => {
    await page.locator(sign).first().waitFor();
    await inspect(view);
  };
  await look("setup", "#start");
  await go(page, "Best play");
  await look("map", "#plot");
  await go(page, "Study");
  for (const study of ["turn", "compare", "holds", "grade"]) {
    await page.locator(`#tab-${study}`).click();
    await look(`study-${study}`, `#study:has(#tab-${study}[aria-current=page]) #sentence`);
  }
  await page.locator("#tab-turn").click();
  await page.locator("#predicting").check();
  await page.getByRole("button", { name: "10 turns" }).click();
  await page.locator("#played", { hasText: "10 turns" }).waitFor();
  await page.locator("#share").click();
  await look("experiment", "#shared input");

  await openRecord(page, record(["human:Ann", "hold:20"], "2454h 1 55h 46666h 1 661 3h 66662h 64h 1 666666h 5566h 45"));
  await look("game", "#verdict .severity");
  await page.locator("#hint").click();
  await look("hint", ".choice");
  await openRecord(page, record(["human:Ann", "hold:20"], "2454h 1 55h 46666h 1 661 3h 66662h 64h 1 666666h 5566h 45h 6666"));
  await look("review", ".chart");
  await page.locator(".mistakes button").first().click();
  await look("look-back", ".looking .choice");
  await page.locator("#try").click();
  await look("practice", "#real-game:visible");
  await openRecord(page, record(["human:Ann", "hold:20"], "2h 1 3h 66", 12));
  await look("loss", ".chart");

  await openRecord(page, record(["human:Ann"], "2454h 1 55h 46666h 1 661 3h 66662h 1 666"));
  await look("solo-review", ".chart");
  await go(page, "Best play");
  await look("solo-map", "#plot");

  await go(page, "New game");
  await startGame(page, { players: ["human:Alexandria", "human:Bo", "keep-pace"], variant: "custom", start: [20], fields: { goal: 40 } });
  await press(page, "roll");
  await look("house-rules", "#log li");
  await openRecord(page, record(["human:Alexandria", "human:Bo", "nash"], "24h 55h 46h 1 661 3h 66", 30));
  await page.locator("#review-now").click();
  await look("three", ".chart");
  await go(page, "New game");
  await fill(page, { goal: "x" });
  await page.locator("#start").click();
  await look("mistake", "#problem");
}

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    inBoth(`every view is accessible on a ${colorScheme} ${screen}`, async (open) => {
      const page = await open({ ...options, colorScheme });
      await tour(page, (view) => check(page, `${screen}-${colorScheme}-${view}`));
    });
  }
}

inFile("every view fits a small phone whose font is wide", async (open) => {
  const page = await open({ viewport: { width: 320, height: 640 } });
  // The page takes the machine's font, so spacing stands in for one that is wider than this machine's.
  await page.addStyleTag({ content: "* { letter-spacing: 0.06em !important; }" });
  await tour(page, (view) => assertFits(page, view));
});

inBoth("a sideways phone has the scores with the buttons, and the log and the figures have room", async (open) => {
  const page = await open(SIDEWAYS);
  /** @type {(selector: string) => Promise<DOMRect[]>} */
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const seats of [2, 3, 10]) {
    await openRecord(page, record(Array(seats).fill("human"), "45", 20));
    for (const { top, bottom } of await boxes("#seats li, #roll, #hold")) assert(top >= 0 && bottom <= 340, `${seats} seats`);
  }

  await page.setViewportSize({ width: 1280, height: 800 });
  await openRecord(page, record(["human:Ann", "hold:2"], "2h 2h ".repeat(9) + "2", 20));
  await page.locator(".chart").waitFor();
  assert((await boxes("#log"))[0].height > 200);

  await page.setViewportSize(PHONE.viewport);
  await go(page, "Study");
  for (const study of ["compare", "grade"]) {
    await page.locator(`#tab-${study}`).click();
    await page.locator(`#study:has(#tab-${study}[aria-current=page]) .data summary`).last().click();
    for (const { right } of await boxes("details[open] th")) assert(right <= PHONE.viewport.width, study);
    assert.doesNotMatch(await page.locator("details[open] table").innerText(), /0\.\d+(?![\d%])/);
  }
});
