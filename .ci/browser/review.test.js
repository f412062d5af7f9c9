// Stepping through a review, and practice from one of its positions.

import assert from "node:assert/strict";
import { forms } from "./forms.js";
import { PEOPLE, SMALL_PHONE, downloaded, go, movesMade, openRecord, playOut, press, ready, record, scores, showForm, startGame, turnTotal } from "./support.js";

const { inBoth, inFile } = await forms();
/** Ann holds too soon after moves 1 and 7, and wins. */
const GAME = record(["human:Ann", "hold:8"], "2h 44h 23h 1 6666", 30);

inBoth("a mistake in the list, the log or the chart shows its position, and keys step from there", async (open) => {
  const page = await open();
  await openRecord(page, GAME);
  const at = (/** @type {number} */ move) => page.locator("#whose", { hasText: `After move ${move} of 13` }).waitFor();
  for (const place of [".mistakes button", "#log button", ".chart .mistake"]) {
    await page.locator(`${place}[data-move="7"]`).click();
    await at(7);
    assert.deepEqual([await scores(page), await turnTotal(page)], [[2, 8], 5]);
    assert.match(await page.locator("#story").innerText(), /^Ann held here: a blunder that cost/);
    assert.match(await page.locator("#why").innerText(), /so rolling is better/);
    await page.keyboard.press("Escape");
    assert.deepEqual([await scores(page), await ready(page)], [[31, 8], "rematch"]);
  }
  await page.locator('#log button[data-move="1"]').press("Enter");
  await at(1);
  for (const [key, move] of Object.entries({ ArrowLeft: 0, "Shift+ArrowRight": 1, ArrowRight: 2, "Shift+ArrowLeft": 1 })) {
    await page.keyboard.press(key);
    await at(move);
  }
});

inBoth("practice starts at the position, and leaves the record and the wins alone", async (open) => {
  const page = await open();
  await openRecord(page, GAME);
  await page.locator("#pace").selectOption("fast");
  const before = (await downloaded(page.locator("#record"))).text;
  for (let tries = 0; tries < 2; tries++) {
    await page.locator('.mistakes [data-move="7"]').click();
    await page.getByRole("button", { name: "Try from here" }).click();
    await page.getByText("Practice · Ann to play").waitFor();
    await page.reload();
    assert.deepEqual([await ready(page), await scores(page), await turnTotal(page)], ["hold", [2, 8], 5]);
    await playOut(page, 20);
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByText("Practice · Ann to play").waitFor();
    assert.equal(await movesMade(page), 7);
    await go(page, "Back to the real game");
    await page.getByText("Ann wins!").first().waitFor();
  }
  assert.equal((await downloaded(page.locator("#record"))).text, before);
  assert.deepEqual(await page.locator("#seats .wins").allTextContents(), ["1 win", "0 wins"]);
  await showForm(page);
  assert.deepEqual(await page.locator("#recent a").allTextContents(), ["Ann 31, hold:8 8"]);
});

inBoth("no move is made while an earlier position is on the table", async (open) => {
  const page = await open();
  await openRecord(page, record(PEOPLE, "2h 44", 30));
  await page.locator("#review-now").click();
  await page.locator(".mistakes button").click();
  await page.locator("#try").waitFor();
  for (const key of "rh") await page.keyboard.press(key);
  assert.match(await page.locator("#dropped").innerText(), /Go back to the game/);
  await page.getByRole("button", { name: "Back to the game" }).click();
  assert.deepEqual([await ready(page), await turnTotal(page), await movesMade(page)], ["hold", 8, 4]);
});

inBoth("on a phone the advice for three is on screen, scores have names, and the chart needs no mouse", async (open) => {
  const page = await open(SMALL_PHONE);
  await openRecord(page, record([...PEOPLE, "human:Cy"], "2h 3h 4h 5h 6", 30));
  await page.locator("#verdict .severity").waitFor();
  assert.match(await page.locator("#verdict").innerText(), /\(Ann\s2, Bo\s3, Cy\s4\)/);
  await page.locator("#hint").tap();
  for (const part of ["#roll", ".choices"]) {
    const box = await page.locator(part).boundingBox();
    assert(box && box.y >= 0 && box.y + box.height <= SMALL_PHONE.viewport.height, part);
  }

  await page.locator("#review-now").tap();
  await page.locator(".chart > svg").tap({ position: { x: 2, y: 100 } });
  assert.match(await page.locator(".reading").innerText(), /^After move 0: [\d.]+% for Ann, .* for Cy/);
  await page.getByRole("slider", { name: "Move" }).press("ArrowRight");
  assert.match(await page.locator(".reading").innerText(), /^After move 1:/);
  await page.getByRole("button", { name: "Show on the table" }).tap();
  await page.getByText("After move 1 of 9").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

inBoth("alone, turns that mistakes lost are not called skill", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Ann"], "2h 2h 66", 12));
  assert.match(await page.locator("#review table").innerText(), /Lost to mistakes/);
  assert.doesNotMatch(await page.locator("#review").innerText(), /skill/i);
});

/** Runs in the page: counts the solves for three that begin, by the workers that report on one. */
function countSolves() {
  const solvers = new Set();
  const { postMessage: post } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {string} */ message) {
    if (message.includes('"path":"games')) this.addEventListener("message", ({ data }) => typeof data === "number" && data < 0.5 && solvers.add(this));
    post.call(this, message);
  };
  Object.assign(globalThis, { solvers });
}

inFile("three players are solved once, for nash and the coach, and through a visit to Study", async (open) => {
  for (const third of ["nash", "human:Cy"]) {
    const page = await open({}, countSolves);
    await startGame(page, { players: [...PEOPLE, third] });
    await page.waitForFunction("solvers.size > 0");
    await go(page, "Study");
    await go(page, "Game");
    await page.locator(".odds").waitFor();
    for (const action of ["roll", "hold", "roll", "hold"]) await press(page, action);
    assert.equal(await page.evaluate("solvers.size"), 1);
  }
});

inBoth("a mistake goes to whoever made it, who may since have left the seat", async (open) => {
  const page = await open();
  await openRecord(page, record(["hold:2", "hold:20"], "2h 1 3h 66", 12));
  await page.locator('.mistakes [data-move="4"]').click();
  await page.locator("#try").click();
  await page.locator("#real-game").waitFor();
  await page.locator("#review-now").click();
  await page.locator("#review").waitFor();
  assert.match((await page.locator("#review h3").allInnerTexts()).join(), /^Player 1 made no mistakes,hold:2 made 1 blunder/);
  assert.equal(await page.locator("#log .name").last().innerText(), "hold:2");
});
