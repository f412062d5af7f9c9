// The page's main jobs in the engines that the other tests do not use, with the terminal's results as the right ones.

/** @import { WebDriver } from "selenium-webdriver" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { By, until } from "selenium-webdriver";
import { ENGINES, launchEngine } from "./engines.js";
import { FILE, PATIENCE, run, startServer } from "./forms.js";
import { SEED, record } from "./support.js";

const server = await startServer();
after(server.stop);

/** Milliseconds between looks at the page. */
const POLL = 25;

/** @type {(browser: WebDriver, css: string) => import("selenium-webdriver").WebElementPromise} */
const find = (browser, css) => browser.wait(until.elementLocated(By.css(css)), PATIENCE, css, POLL);

/** @type {(browser: WebDriver, css: string) => Promise<number[]>} */
const numbers = (browser, css) => browser.executeScript("return [...document.querySelectorAll(arguments[0])].map((found) => Number(found.textContent))", css);

/**
 * Waits until the page wants a press, and returns the ids of the buttons that would take one.
 * @param {WebDriver} browser
 * @returns {Promise<string[]>}
 */
async function ready(browser) {
  await find(browser, '#stage[data-moving="false"] :is(#roll, #rematch)[aria-disabled="false"]');
  return browser.executeScript(`return [...document.querySelectorAll('#stage .playing button[aria-disabled="false"]')].map(({ id }) => id)`);
}

/** @type {(browser: WebDriver) => Promise<number[]>} */
const position = (browser) => numbers(browser, "#seats .banked, #total");

/**
 * WebDriver cannot read the console, so the page lists its uncaught errors, until a reload.
 * @param {WebDriver} browser
 */
function logErrors(browser) {
  return browser.executeScript("window.errors = []; window.onerror = window.onunhandledrejection = (error) => window.errors.push(String(error.reason ?? error))");
}

/** @param {WebDriver} browser */
async function assertNoErrors(browser) {
  assert.deepEqual(await browser.executeScript("return window.errors"), []);
  assert.equal(await find(browser, "#trouble").getText(), "");
}

/** @param {WebDriver} browser */
async function playWithReload(browser) {
  await find(browser, "#setup:not([hidden]) #seeding summary").click();
  await find(browser, "#setup [name=seed]").sendKeys(SEED);
  await find(browser, "[name=first] [value=listed]").click();
  await find(browser, "#opening-pace [value=fast]").click();
  await find(browser, "#start").click();

  let input = "";
  for (let open = await ready(browser); !open.includes("rematch"); open = await ready(browser)) {
    // After the second roll.
    if (input === "\n") {
      const before = await position(browser);
      await assertNoErrors(browser);
      await browser.navigate().refresh();
      await logErrors(browser);
      assert.deepEqual([await ready(browser), await position(browser)], [open, before]);
    }
    const isHolding = open.includes("hold") && (await numbers(browser, "#total"))[0] >= 20;
    if (open.includes("hold")) input += isHolding ? "h\n" : "\n";
    await (isHolding ? find(browser, "#hold").click() : browser.actions().sendKeys("r").perform());
  }
  const terminal = run("PIG_CLI", ["play", "human", "fair", "--first", "listed", "--seed", `${SEED}`], input);
  assert.deepEqual(await numbers(browser, "#seats .banked"), terminal.scores);
  await find(browser, "#review .chart");
}

/** @param {WebDriver} browser */
async function study(browser) {
  await find(browser, "#to-study").click();
  await find(browser, "#study:not([hidden]) #tab-compare").click();
  await find(browser, "#tab-compare[aria-current=page]");
  await find(browser, "#ask-compare [name=seed]").sendKeys(SEED);
  await find(browser, "#ask").click();
  for (const method of [["--exact"], ["--games", "100000", "--seed", `${SEED}`]]) {
    const { win_rate } = run("PIG_SIM", ["compare", "keep-pace", "hold:20", ...method]);
    await browser.wait(until.elementTextContains(find(browser, "#finding"), `${(100 * win_rate).toFixed(2)}%`), PATIENCE, `${method}`, POLL);
  }
}

/** @type {(browser: WebDriver, path: string) => Promise<void>} */
async function openRecord(browser, path) {
  writeFileSync(path, record(["human:Ann", "human:Bo"], "66h 5h 43"));
  await find(browser, "#to-setup").click();
  await find(browser, "#setup:not([hidden]) #open-record").sendKeys(path);
  await find(browser, "#game:not([hidden])");
  assert((await ready(browser)).includes("hold"));
  assert.deepEqual(await position(browser), [12, 5, 7]);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const [form, address] of Object.entries({ server: server.address, file: FILE })) {
    test(`${form} in ${name}: a whole game with a reload in mid-turn, a study and a record`, async (t) => {
      const { browser, home } = await launchEngine(t, engine);
      await browser.get(address);
      await logErrors(browser);
      await playWithReload(browser);
      await study(browser);
      await openRecord(browser, join(home, "game.jsonl"));
      await assertNoErrors(browser);
    });
  }
}
