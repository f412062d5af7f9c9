// Playwright cannot drive a stock Firefox, and Puppeteer can.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { FILE, PATIENCE, run, setting } from "./forms.js";
import { SEED } from "./support.js";

test("file: a whole game in Firefox, with a reload in it, is the terminal's game", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: setting("FIREFOX"), timeout: PATIENCE });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(FILE);
  await page.waitForSelector("#setup:not([hidden])");
  await page.type("#draw [name=seed]", `${SEED}`);
  await page.select("[name=first]", "listed");
  await page.select("#opening-pace", "fast");
  await page.click("#start");

  let input = "";
  for (let presses = 0; ; presses++) {
    if (presses === 5) await page.reload();
    await page.waitForSelector('#stage[data-moving="false"] :is(#roll, #rematch)[aria-disabled="false"]');
    const open = await page.$$eval('.moves [aria-disabled="false"]', (buttons) => buttons.map(({ id }) => id));
    if (open.includes("rematch")) break;
    const isHolding = (await page.$eval("#total", ({ textContent }) => Number(textContent))) >= 20;
    if (open.includes("hold")) input += isHolding ? "h\n" : "\n";
    await page.keyboard.press(isHolding ? "h" : "r");
  }
  const scores = await page.$$eval("#seats .banked", (all) => all.map(({ textContent }) => Number(textContent)));
  assert.deepEqual(scores, run("PIG_CLI", ["play", "human", "strategic", "--first", "listed", "--seed", `${SEED}`], input).scores);
  await page.waitForSelector(".chart");
  assert.deepEqual(errors, []);
});
