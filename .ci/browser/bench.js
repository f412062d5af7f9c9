// Seating `strategic` is one solve and little else. Each round times the first solve of a new browser and a new server.

import { setTimeout as sleep } from "node:timers/promises";
import { FILE, launch, startServer } from "./forms.js";

const ROUNDS = 5;
/** Milliseconds for a program that has just started to fall idle, as it does while its user reads the form. */
const SETTLING = 2000;
const GAMES = [{ rules: "classic" }, { rules: "classic", goal: 200 }, { rules: "classic", players: Array(3).fill({ strategy: "nash" }) }];

/**
 * Runs in the page: the milliseconds from sending a set-up to a new worker until its answer.
 * @param {string} body
 */
async function timeInFile(body) {
  const [script, engine] = ["worker", "engine"].map((id) => document.getElementById(id)?.textContent ?? "");
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  /** @type {(request: object) => Promise<number>} */
  const ask = (request) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => typeof data === "string" && resolve(JSON.parse(data).status);
      worker.postMessage(JSON.stringify(request));
    });
  worker.postMessage(engine);
  await ask({ path: "options" });
  const start = performance.now();
  const status = await ask({ path: "games", body });
  const time = performance.now() - start;
  worker.terminate();
  if (status !== 201) throw new Error(`status ${status}`);
  return time;
}

/** @param {string} body */
async function timeInServer(body) {
  const { address, stop } = await startServer();
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  await (await fetch(`${address}api/options`)).json();
  await sleep(SETTLING);
  const start = performance.now();
  const { status } = await fetch(`${address}api/games`, request);
  const time = performance.now() - start;
  stop();
  if (status !== 201) throw new Error(`status ${status}`);
  return time;
}

for (const game of GAMES) {
  const body = JSON.stringify({ players: [{ strategy: "strategic" }], ...game });
  let [file, native] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const browser = await launch();
    const page = await browser.newPage();
    await page.goto(FILE);
    await page.locator("#setup").waitFor();
    await sleep(SETTLING);
    file = Math.min(file, await page.evaluate(timeInFile, body));
    await browser.close();
    native = Math.min(native, await timeInServer(body));
  }
  console.log(`${JSON.stringify(game)}: ${file.toFixed(1)} ms in the file, ${native.toFixed(1)} ms native, ratio ${(file / native).toFixed(2)}`);
}
