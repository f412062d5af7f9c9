// An answer that comes after the user has asked for something else must change nothing.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { forms, holdBack } from "./forms.js";
import { PEOPLE, choose, go, openRecord, record, showForm, startGame } from "./support.js";

const { inBoth, inFile } = await forms();
const OPENING = "Opening mine.txt…";

/**
 * Chooses a file, and waits until the page says that it is slow to open.
 * @param {Page} page
 * @param {string} chooser
 * @param {string} text
 */
async function beginToOpen(page, chooser, text) {
  await choose(page.locator(chooser), text);
  await page.getByText(OPENING).waitFor();
}

/** @type {(page: Page) => Promise<void>} */
const endOfOpening = (page) => page.getByText(OPENING).waitFor({ state: "detached" });

inBoth("the fault that is shown is that of the last record chosen", async (open) => {
  const page = await open();
  await choose(page.locator("#open-record"), "");
  await page.locator("#problem").waitFor();
  const release = await holdBack(page, /records$/);
  await beginToOpen(page, "#open-record", record(PEOPLE, "5 9"));
  assert.equal(await page.locator("#problem").count(), 0);

  await choose(page.locator("#open-record"), Buffer.alloc(33 << 20));
  await page.locator("#problem").waitFor();
  await release();
  await endOfOpening(page);
  assert.match(await page.locator("#problem").innerText(), /limit of 32 MiB/);
});

inBoth("a slow record does not open once it is stopped, or its view is left", async (open) => {
  const page = await open();
  for (const leave of [() => page.getByRole("button", { name: "Stop" }).click(), () => go(page, "Study")]) {
    const release = await holdBack(page, /records$/);
    await beginToOpen(page, "#open-record", record(PEOPLE, "5"));
    await leave();
    await endOfOpening(page);
    await release();
    assert.equal(await page.locator("#problem").count(), 0);
  }
  await page.locator("#sentence").waitFor();
  await openRecord(page, record(["human:Cy"], "4h"));
  await showForm(page);
  assert.deepEqual(await page.locator("#recent a").allTextContents(), ["Cy 4"]);
});

inBoth("a table from a slow disk does not replace the one chosen after it", async (open) => {
  const page = await open();
  await page.locator("[name=rules][value=custom]").check();
  const disk = await page.evaluateHandle(() => {
    const slow = { wake: () => {} };
    File.prototype.arrayBuffer = function () {
      Reflect.deleteProperty(File.prototype, "arrayBuffer");
      return this.arrayBuffer().then((bytes) => new Promise((resolve) => (slow.wake = () => resolve(bytes))));
    };
    return slow;
  });
  await beginToOpen(page, "#table-file", "first");
  await choose(page.locator("#table-file"), "second");
  await page.waitForFunction(() => document.querySelector("textarea")?.value === "second");
  await endOfOpening(page);
  await disk.evaluate(({ wake }) => wake());
  assert.equal(await page.locator("#table").inputValue(), "second");
});

inBoth("a review that is asked for again does not say that it was stopped", async (open) => {
  const page = await open();
  const release = await holdBack(page, /review$/);
  await openRecord(page, record(PEOPLE, "66", 10));
  await page.locator("#coach-work .work").waitFor();
  await page.locator("#look-back").click();
  await release();
  await page.locator("#review:focus .chart").waitFor();
  assert.doesNotMatch(await page.locator("#game").innerText(), /Stopped/);
});

inFile("a game that turns out to be damaged is not mentioned in the view that came after it", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, '{"record":5}')));
  const release = await holdBack(page, /^games\/[^/]*$/);
  await go(page, "Best play");
  await page.evaluate(() => (location.hash = "view=setup"));
  await page.locator("#setup").waitFor();
  await release();
  // The engine answers in turn, so the earlier request is over once this one is.
  await openRecord(page, record(PEOPLE, "5"));
  assert.equal(await page.locator("#trouble-text").textContent(), "");
});
