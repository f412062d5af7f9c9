import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { csv } from "../../pig-cli/src/gui/page/csv.js";
import { forms, setting } from "./forms.js";
import { PEOPLE, go, movesMade, press, ready, startGame } from "./support.js";

const { inBoth, inFile } = await forms();
const file = readFileSync(setting("PIG_HTML"), "utf8");
const [, encoded] = file.match(/<script id="engine".*?>(.*?)</) ?? assert.fail("no engine");
const engine = inflateRawSync(Buffer.from(encoded, "base64")).toString("latin1");

test("the file is under 1.8 MB", () => {
  assert(statSync(setting("PIG_HTML")).size < 1_800_000);
});

test("the file holds none of the builder's paths", () => {
  const contents = file + engine;
  assert(contents.includes("pig-core/src/"), "the engine's paths can be read");
  for (const path of [`${process.cwd()}/pig-`, `${homedir()}/.`, process.env.CARGO_HOME ?? "/.cargo/"]) assert(!contents.includes(path), path);
});

inFile("the licences can be read", async (open) => {
  const page = await open();
  await page.getByText("Licences", { exact: true }).click();
  const notices = await page.locator("#notices pre").innerText();
  assert(notices.includes(readFileSync("LICENSE", "utf8").trim()));
  for (const crate of ["rand_chacha", "serde_json", "encoding_rs"]) assert.match(notices, new RegExp(`^${crate} \\d`, "m"));
  assert.match(notices, /^fflate \(MIT\)\s+MIT License/m);
  assert.doesNotMatch(notices, /^(tokio|clap|tempfile) \d/m, "only what is compiled in is listed");
});

test("no message in the file names a flag or a program", () => {
  assert.match(engine, /the page solves goals up to/);
  // A path into the source is no message, and neither is a property of CSS.
  assert.deepEqual((file + engine).match(/.{0,40}(pig-(cli|sim)(?![/\\])|command line).{0,40}/g), null);
  assert.deepEqual(engine.match(/.{0,40}[ `(]--[a-z]{3,}.{0,40}/g), null);
});

// ESLint checks the rest of the styles, but does not look inside custom properties.
test("no colour needs a function that old tablets lack", () => {
  assert.doesNotMatch(file, /(light-dark|color-mix|oklch)\([^)]/);
});

test("text in a CSV cannot pass for a formula or leave its cell", () => {
  assert.equal(csv([["=1+1", " @x", 'a,"b"', -1]]), `'=1+1,' @x,"a,""b""",-1\r\n`);
});

/** @type {Record<string, () => void>} */
const STORAGE = {
  forbidden: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, count = 0; size; count++) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [state, spoil] of Object.entries(STORAGE)) {
  inBoth(`a game goes on where storage is ${state}`, async (open) => {
    const page = await open({}, spoil);
    await startGame(page, { players: PEOPLE });
    await page.locator("#theme").click();
    await press(page, "roll");
    await go(page, "Study");
    await page.locator("#sentence").waitFor();
    await go(page, "Game");
    await press(page, "roll");
    assert.equal(await movesMade(page), 2);
    assert.equal(await page.locator("#unsaved").isVisible(), page.url().startsWith("file:"));
  });
}

inFile("damaged storage is named, and a new game can start", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  /** @type {[string, RegExp][]} */
  const damage = [['{"record":5}', /damaged/], ["{", /not in this browser/], ["[null, 1]", /damaged/]];
  for (const [text, words] of damage) {
    await page.evaluate((value) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, value)), text);
    await page.reload();
    assert.match(await page.locator("#trouble:visible").innerText(), words);
  }
  await startGame(page, { players: PEOPLE });
  assert.equal(await ready(page), "roll");
});

inFile("games and forms stored by an earlier release open whole, listed or not", async (open) => {
  const page = await open();
  const stored = JSON.parse(readFileSync(new URL("earlier-storage.json", import.meta.url), "utf8"));
  await page.evaluate((items) => Object.entries(items).forEach(([key, value]) => localStorage.setItem(key, value)), stored);
  await page.reload();
  await page.locator("#recent a").nth(9).waitFor();
  assert.equal(await page.locator("#goal").inputValue(), "20");
  await page.locator("#recent li", { hasText: "Finished" }).getByRole("link").click();
  await page.locator(".chart").waitFor();
  await page.getByRole("button", { name: "Next game" }).click();
  await page.locator("#previous").waitFor();
  assert.equal(await movesMade(page), 1);
  assert.deepEqual((await page.locator("#seats .wins").allTextContents()).sort(), ["0 wins", "1 win"]);
});

inFile("choices stored by the first release still count", async (open) => {
  const page = await open();
  await page.evaluate(() => Object.entries({ theme: "dark", coach: "false", pace: "slow" }).forEach(([key, value]) => localStorage.setItem(key, value)));
  await page.reload();
  await page.locator("#setup").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await page.locator("#opening-pace").inputValue(), "slow");
  assert(!(await page.locator("#coach").isChecked()));
});
