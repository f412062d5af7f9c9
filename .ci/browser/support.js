// A real server and a real browser. Tests wait for what the page shows, never for a time.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Only a hang takes this long, however loaded the machine. */
const PATIENCE = 180_000;
const { PIG_CLI, CHROMIUM } = process.env;
assert(PIG_CLI && CHROMIUM, "start the tests with .ci/browser/run");
const program = PIG_CLI;

/**
 * Runs pig-cli to its end, and returns the JSON that it prints.
 * @param {string[]} args
 * @param {string} input
 */
export function pigCli(args, input = "") {
  return JSON.parse(execFileSync(program, [...args, "--format", "json"], { input, encoding: "utf8", stdio: "pipe" }));
}

export async function startServerAndBrowser() {
  const browser = await chromium.launch({ executablePath: CHROMIUM, timeout: PATIENCE, args: ["--disable-gpu", "--disable-quic"] });
  const server = spawn(program, ["gui", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();

  return {
    /**
     * Opens the page in a fresh profile. The test fails if any of its tabs logs an error or asks another host.
     * @param {TestContext} test
     * @param {BrowserContextOptions} options
     */
    async open(test, options = {}) {
      const context = await browser.newContext(options);
      context.setDefaultTimeout(PATIENCE);
      /** @type {string[]} */
      const errors = [];
      context.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => request.url().startsWith(address) || errors.push(`asked for ${request.url()}`));
      test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },

    async stop() {
      server.kill();
      await browser.close();
    },
  };
}

/**
 * Fills in the form and starts a game with listed seating.
 * @param {Page} page
 * @param {{players: string[], seed: number, variant?: string, goal?: number, sides?: number}} setup
 *   Players are spelled as on the command line.
 */
export async function startGame(page, { players, seed, variant, goal, sides }) {
  await page.getByRole("button", { name: "Remove seat 2" }).click();
  for (const [index, player] of players.entries()) {
    const seat = `in seat ${index + 1}`;
    if (index > 0) await page.getByRole("button", { name: "Add a seat" }).click();
    if (player.startsWith("human:")) {
      await page.getByLabel(`Name ${seat}`, { exact: true }).fill(player.slice("human:".length));
    } else {
      await page.getByLabel(`Who plays ${seat}`, { exact: true }).selectOption({ label: "Another strategy…" });
      await page.getByLabel(`Strategy ${seat}`, { exact: true }).fill(player);
    }
  }
  if (variant) await page.locator(`[name=rules][value=${variant}]`).check();
  if (goal) await page.getByLabel("Goal", { exact: true }).fill(String(goal));
  if (sides) await page.getByLabel("Sides", { exact: true }).fill(String(sides));
  await page.getByLabel("Seed").fill(String(seed));
  await page.getByLabel("Who starts").selectOption("listed");
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator("#game").waitFor();
}

/**
 * Waits until the page wants a press, and returns the first button that would take one.
 * @param {Page} page
 */
export function ready(page) {
  return page.locator('.moves [aria-disabled="false"]:visible').first().getAttribute("id");
}

/**
 * Clicks a button and waits for the move.
 * @param {Page} page
 * @param {string} action
 */
export async function press(page, action) {
  await page.locator(`#${action}`).click();
  await ready(page);
}

/**
 * Plays to the end by clicks, holding at `limit`.
 * @param {Page} page
 * @param {number} limit
 * @returns {Promise<string>} The same decisions as input for `pig-cli play`.
 */
export async function playOut(page, limit) {
  let input = "";
  while ((await ready(page)) !== "rematch") {
    const isHolding = (await turnTotal(page)) >= limit;
    if (await page.locator("#hold").isEnabled()) input += isHolding ? "h\n" : "\n";
    await page.locator(isHolding ? "#hold" : "#roll").click();
  }
  return input;
}

/** @type {(page: Page) => Promise<number>} */
export const turnTotal = async (page) => Number(await page.locator("#total").textContent());

/** @type {(page: Page) => Promise<number[]>} */
export const scores = async (page) => (await page.locator("#seats .banked").allTextContents()).map(Number);

/**
 * How many moves the server has made in the page's game.
 * @param {Page} page
 */
export async function movesMade(page) {
  const address = await page.locator("#record").evaluate((link) => /** @type {HTMLAnchorElement} */ (link).href);
  const record = await (await fetch(address)).text();
  return record.trim().split("\n").length - 1;
}
