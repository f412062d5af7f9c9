// What a user does on the page. Tests wait for what the page shows, never for a time.

/** @import { Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Its first rolls with one six-sided die all score. */
export const SEED = 1;
export const PEOPLE = ["human:Ann", "human:Bo"];
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 740, height: 340 }, hasTouch: true };

/**
 * Players are spelled as on the command line, and `fields` go by their names in a request.
 * @typedef {{players: string[], variant?: string, start?: number[], pace?: string, fields?: Record<string, string | number>}} Setup
 */

/**
 * Fills in the form, with listed seating.
 * @param {Page} page
 * @param {Setup} setup
 */
export async function fillForm(page, { players, variant, start = [], pace = "fast", fields }) {
  const seats = page.locator("#seat-fields > li");
  await seats.first().waitFor();
  while ((await seats.count()) > 1) await page.getByRole("button", { name: "Remove seat 2" }).click();
  for (const [index, player] of players.entries()) {
    /** @param {string} label */
    const field = (label) => page.getByLabel(`${label} in seat ${index + 1}`, { exact: true });
    if (index > 0) await page.getByRole("button", { name: "Add a seat" }).click();
    const isPerson = player.startsWith("human:");
    await field("Who plays").selectOption({ label: isPerson ? "A person" : "Another strategy…" });
    await (isPerson ? field("Name").fill(player.slice("human:".length)) : field("Strategy").fill(player));
    if (start[index]) await field("Head start").fill(String(start[index]));
  }
  if (variant) await page.locator(`[name=rules][value=${variant}]`).check();
  if (await page.locator("#draw [name=seed]").isHidden()) await page.locator("#seeding summary").click();
  await fill(page, { seed: SEED, ...fields });
  await page.getByLabel("Who starts").selectOption("listed");
  await page.locator("#opening-pace").selectOption(pace);
}

/**
 * @param {Page} page
 * @param {Record<string, string | number>} fields
 */
export async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) await page.locator(`[name=${name}]:visible`).fill(String(value));
}

/**
 * @param {Page} page
 * @param {Setup} setup
 */
export async function startGame(page, setup) {
  await fillForm(page, setup);
  await page.locator("#start").click();
  await page.locator('#game:visible #stage[data-moving="false"]').waitFor();
}

/**
 * Waits until the page wants a press, and returns the last button that would take one.
 * @param {Page} page
 */
export function ready(page) {
  return page.locator('#stage[data-moving="false"] .playing [aria-disabled="false"]:visible:not(#look-back)').last().getAttribute("id");
}

/**
 * Clicks a button and waits for the move.
 * @param {Page} page
 * @param {string} action
 */
export async function press(page, action) {
  // Practice always has fresh dice, so its tests hold for any rolls.
  if (action !== "hold" && !page.url().includes("-practice")) {
    await page.locator(`#${action}`).waitFor();
    assert.match((await page.locator("#game").textContent()) ?? "", /The seed of the dice is/, "a test rolls only seeded dice");
  }
  await page.locator(`#${action}`).click();
  return ready(page);
}

/**
 * Plays to the end by clicks, holding at `limit`.
 * @param {Page} page
 * @param {number} limit
 * @returns {Promise<string>} The same decisions as input for `pig-cli play`.
 */
export async function playOut(page, limit) {
  let input = "";
  for (let open = await ready(page); open !== "rematch"; ) {
    const isHolding = open === "hold" && (await turnTotal(page)) >= limit;
    if (open === "hold") input += isHolding ? "h\n" : "\n";
    open = await press(page, isHolding ? "hold" : "roll");
  }
  return input;
}

/** @type {(page: Page) => Promise<number>} */
export const turnTotal = async (page) => Number(await page.locator("#total").textContent());

/** @type {(page: Page) => Promise<number[]>} */
export const scores = async (page) => (await page.locator("#seats .banked").allTextContents()).map(Number);

/** @type {(page: Page, name: string) => Promise<void>} */
export const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

/**
 * The file that a button downloads.
 * @param {Locator} button
 */
export async function downloaded(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const path = await download.path();
  return { path, text: readFileSync(path, "utf8") };
}

/** @type {(page: Page) => Promise<number>} */
export const movesMade = async (page) => (await downloaded(page.locator("#record"))).text.trim().split("\n").length - 1;

/** @type {(chooser: Locator, content: string | Buffer) => Promise<void>} */
export const choose = (chooser, content) => chooser.setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

/**
 * Checks that the page says `words` of the field `selector`, which is marked and in focus.
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} words
 */
export async function assertBlamed(page, selector, words) {
  assert.match(await page.locator("#problem").innerText(), words);
  assert.equal(await page.locator(`${selector}[aria-invalid=true]:focus`).count(), 1, `${selector} is marked and in focus`);
  assert(await page.locator("#trouble").isHidden());
}

/**
 * A record of classic Pig, whose moves are faces and `h` for a hold.
 * @param {string[]} players
 * @param {string} moves
 * @param {number} [seed] Needed to play on, since a game with none gets fresh dice.
 */
export function record(players, moves, goal = 100, seed = undefined) {
  const header = { format: "pig-record", version: 1, rules: "classic", goal, sides: 6, seed, players };
  const lines = [...moves.replaceAll(" ", "")].map((move) => (move === "h" ? { hold: true } : { roll: [Number(move)] }));
  return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/**
 * Goes to the form and waits for it, since a file can be chosen even in a view that is hidden.
 * @param {Page} page
 */
export async function showForm(page) {
  if (await page.locator("#setup").isHidden()) await go(page, "New game");
  await page.locator("#setup").waitFor();
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function openRecord(page, text) {
  await showForm(page);
  await choose(page.locator("#open-record"), text);
  await page.locator("#game").waitFor();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export async function openStudy(page, name) {
  await go(page, "Study");
  await go(page, name);
  await page.locator(`.tabs [aria-current=page]:text-is("${name}")`).waitFor();
  await page.locator("#sentence").waitFor();
}

/**
 * Runs the study that is shown, and returns its sentence.
 * @param {Page} page
 */
export async function ask(page) {
  await page.locator("#ask").click();
  return page.locator("#sentence").innerText();
}

/** @type {(page: Page, study: string, index: number, strategy: string) => Promise<void>} */
export async function typeStrategy(page, study, index, strategy) {
  await page.locator(`${study} select`).nth(index).selectOption("other");
  await page.locator(`${study} .custom`).nth(index).fill(strategy);
}

/**
 * The rows of the first CSV, in which no cell has a quotation mark or a line break.
 * @param {Page} page
 */
export async function csvRows(page) {
  const { text } = await downloaded(page.getByRole("button", { name: "Download CSV" }).first());
  const cells = (/** @type {string} */ line) => [...`,${line}`.matchAll(/,(?:"([^"]*)"|([^,]*))/g)].map(([, quoted, plain]) => quoted ?? plain);
  const [columns, ...rows] = text.trim().split("\r\n").map(cells);
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}
