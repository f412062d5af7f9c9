// A real browser, and the page in both its forms: from a server, and as one file with the network off.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {(options?: BrowserContextOptions, prepare?: () => void) => Promise<Page>} Open */

/** Only a hang takes this long, however loaded the machine. */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

/** @param {string} name */
export function setting(name) {
  const value = process.env[name];
  assert(value, `${name} is not set; start the tests with .ci/browser/run`);
  return value;
}

export const FILE = pathToFileURL(setting("PIG_HTML")).href;

/**
 * Runs pig-cli or pig-sim to its end, and returns the JSON that it prints.
 * @param {"PIG_CLI" | "PIG_SIM"} program
 * @param {string[]} args
 * @param {string} input
 */
export function run(program, args, input = "") {
  return JSON.parse(execFileSync(setting(program), [...args, "--format", "json"], { input, encoding: "utf8", stdio: "pipe" }));
}

/** @param {string[]} args */
export async function startServer(args = []) {
  const child = spawn(setting("PIG_CLI"), ["gui", "--port", "0", "--no-open", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const stop = () => void child.kill();
  process.on("exit", stop);
  child.on("exit", () => process.off("exit", stop));
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  return { address: String(value), stop };
}

export const launch = () => chromium.launch({ executablePath: setting("CHROMIUM"), timeout: PATIENCE, args: ["--disable-gpu", "--disable-quic"] });

/** Starts a browser and a server for one file of tests, and returns the ways to define a test. */
export async function forms() {
  const [browser, server] = await Promise.all([launch(), startServer()]);
  after(async () => {
    server.stop();
    await browser.close();
  });

  /**
   * Opens the page in a fresh profile. The test fails if a tab logs an error or asks for anything else.
   * @param {TestContext} t
   * @param {string} address
   * @returns {Open}
   */
  const opener = (t, address) => async (options, prepare) => {
    // Without a graphics card, drawing the animations would take most of the time.
    const context = await browser.newContext({ offline: address === FILE, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE);
    /** @type {string[]} */
    const errors = [];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("request", (request) => [address, "blob:"].some((own) => request.url().startsWith(own)) || errors.push(`asked for ${request.url()}`));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await context.addInitScript(interceptRequests);
    await context.addInitScript(shortenPauses);
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("#setup").waitFor();
    return page;
  };

  /** @type {(form: string, address: string) => (name: string, body: (open: Open) => Promise<void>) => void} */
  const inForm = (form, address) => (name, body) => void test(`${form}: ${name}`, (t) => body(opener(t, address)));
  const [inServer, inFile] = [inForm("server", server.address), inForm("file", FILE)];
  /** @type {typeof inFile} */
  const inBoth = (name, body) => [inServer, inFile].forEach((define) => define(name, body));
  return { inServer, inFile, inBoth, opener };
}

/** Runs in the page, whose pauses are for people. A test of their lengths installs a clock of its own. */
function shortenPauses() {
  const { setTimeout: wait } = globalThis;
  Object.assign(globalThis, { setTimeout: (/** @type {() => void} */ then, delay = 0) => wait(then, delay / 10) });
}

/** Runs in the page, and lets `holdBack` delay the requests of either transport. */
function interceptRequests() {
  const { fetch: ask } = globalThis;
  const { postMessage: post } = Worker.prototype;
  /** @param {string} path */
  const gate = (path) => (Reflect.get(globalThis, "held")?.paths.test(path) ? Reflect.get(globalThis, "held").until : undefined);
  globalThis.fetch = async (path, request) => {
    await Promise.race([gate(String(path)), new Promise((resolve) => request?.signal?.addEventListener("abort", resolve))]);
    return ask(path, request);
  };
  Worker.prototype.postMessage = function (/** @type {string} */ message) {
    const until = message.startsWith("{") && gate(JSON.parse(message).path);
    if (until) until.then(() => post.call(this, message));
    else post.call(this, message);
  };
}

/**
 * Makes the engine as slow as a test needs: requests whose path matches wait until they are let go.
 * @param {Page} page
 * @param {RegExp} paths
 */
export async function holdBack(page, paths) {
  await page.evaluate((pattern) => {
    const held = { paths: pattern };
    Object.assign(held, { until: new Promise((release) => Object.assign(held, { release })) });
    Object.assign(globalThis, { held });
  }, paths);
  return () =>
    page.evaluate(() => {
      Reflect.get(globalThis, "held").release();
      Reflect.deleteProperty(globalThis, "held");
    });
}
