// No press makes a move that its user did not see.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { forms, holdBack } from "./forms.js";
import { PEOPLE, PHONE, SEED, SIDEWAYS, SMALL_PHONE, downloaded, fillForm, movesMade, openRecord, playOut, press, ready, record, startGame } from "./support.js";

const { inBoth } = await forms();

/**
 * Stops the page's timers, which then run at their true lengths, and only when the test says.
 * @param {Page} page
 */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Runs in the page: notes each key with the game, and the number of its moves, that were on screen. */
function logKeys() {
  /** @type {string[]} */
  const seen = [];
  const note = (/** @type {KeyboardEvent} */ { key }) => {
    const holds = [...document.querySelectorAll("#log strong")].filter(({ textContent }) => textContent?.startsWith("+"));
    const moves = document.querySelectorAll("#log .chip").length + holds.length;
    const action = key === "Enter" ? document.activeElement?.id : { r: "roll", h: "hold" }[key];
    seen.push(`${location.hash}: ${action} after ${moves}`);
  };
  addEventListener("keydown", note, { capture: true });
  return seen;
}

inBoth("through a series of random keys, every move of a person answers a position that was on screen", async (open) => {
  const page = await open();
  await startGame(page, { players: [...PEOPLE, "hold:8"], pace: "steady", fields: { goal: 25 } });
  const seen = await page.evaluateHandle(logKeys);
  const KEYS = ["r", "r", "h", "h", "n", "c", "Enter"];
  let [random, answers] = [7, 0];
  // Which presses count depends on timing, so a series may need more games.
  for (let games = 0; games < 3 || answers <= 20; games++) {
    while (await page.locator("#rematch").isHidden()) {
      for (let burst = 0; burst < 4; burst++) await page.keyboard.press(KEYS[(random = (random * 48271) % 2147483647) % KEYS.length]);
    }
    const [header, ...moves] = (await downloaded(page.locator("#record"))).text.trim().split("\n").map((line) => JSON.parse(line));
    const [address, presses] = [new URL(page.url()).hash, await seen.jsonValue()];
    let seat = 0;
    for (const [index, { roll, hold }] of moves.entries()) {
      const move = `${address}: ${hold ? "hold" : "roll"} after ${index}`;
      if (header.players[seat].startsWith("human")) assert(++answers && presses.includes(move), move);
      if (hold || roll[0] === 1) seat = (seat + 1) % 3;
    }
    await page.locator("#rematch").click();
    await page.locator("#rematch").waitFor({ state: "hidden" });
  }
});

inBoth("presses while a die lands, or just after the turn has passed, do nothing", async (open) => {
  const page = await open();
  await startGame(page, { players: ["hold:20", "human:Ann"], variant: "custom", pace: "manual", fields: { table: "weight,result\n999999,bust\n1,5" } });
  await stopClock(page);
  await page.keyboard.press("n");
  await page.locator("#dice.lost").waitFor();
  for (const key of "rr") await page.keyboard.press(key);
  await page.clock.runFor(450);
  await page.getByText("Ann to play").first().waitFor();
  await page.keyboard.press("r");
  await page.clock.resume();
  await ready(page);
  assert.equal(await movesMade(page), 1);
});

inBoth("a click too many after a winning roll leaves the win on screen", async (open) => {
  const page = await open({ ...PHONE, reducedMotion: "no-preference" });
  await openRecord(page, record(PEOPLE, "6", 7, SEED));
  await ready(page);
  const [address, roll] = [page.url(), await page.locator("#roll").boundingBox()];
  assert(roll);
  await stopClock(page);
  await page.keyboard.press("r");
  await page.locator("#dice.thrown").waitFor();
  await page.clock.runFor(450);
  const clickRoll = () => page.mouse.click(roll.x + roll.width / 2, roll.y + roll.height / 2);
  await clickRoll();
  assert.deepEqual([await page.locator("#whose").innerText(), await page.evaluate(() => scrollY)], ["Ann wins!", 0]);
  await page.clock.resume();
  await ready(page);
  await clickRoll();
  await page.locator("#review:focus").waitFor();
  assert.equal(page.url(), address);
});

inBoth("presses during a slow move are dropped, and the page says that it is slow", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  const release = await holdBack(page, /moves$/);
  await page.locator("#roll").dblclick();
  for (const key of "rh") await page.keyboard.press(key);
  await page.getByText("Waiting for the move…").waitFor();
  await release();
  await ready(page);
  assert.equal(await movesMade(page), 1);
});

inBoth("keys work in any alphabet, a held key counts once, and Enter starts no rematch", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE, fields: { goal: 20 } });
  // Russian, and then Dvorak, whose P is where R would be.
  for (const key of ["к", "p"]) {
    await page.locator("body").dispatchEvent("keydown", { key, code: "KeyR" });
    await ready(page);
  }
  for (const key of ["r", "r"]) {
    await page.keyboard.down(key);
    await ready(page);
  }
  await press(page, "hold");
  assert.equal(await page.locator(":focus").getAttribute("id"), "roll");
  assert.equal(await movesMade(page), 3);

  await playOut(page, 20);
  const finished = page.url();
  for (const key of ["Enter", "Space", "Enter"]) await page.keyboard.press(key);
  await page.locator("#review:focus .chart").waitFor();
  assert.equal(page.url(), finished);
});

inBoth("a key brings a table that is out of view back, and makes no move", async (open) => {
  /** @type {[object, (page: Page) => Promise<void>][]} */
  const ways = [
    [SIDEWAYS, (page) => page.locator("#record").focus()],
    [SMALL_PHONE, (page) => page.locator("#review-now").click().then(() => page.locator("#review:focus").waitFor())],
    [SIDEWAYS, (page) => page.evaluate(() => scrollTo(0, 400))],
  ];
  for (const [index, [screen, scrollAway]] of ways.entries()) {
    const page = await open(screen);
    await startGame(page, { players: PEOPLE });
    await press(page, "roll");
    await scrollAway(page);
    await stopClock(page);
    const isInView = () => page.locator("#total").evaluate((total) => total.getBoundingClientRect().top >= 0);
    assert(!(await isInView()));
    await page.keyboard.press(index < 2 ? "r" : "Enter");
    assert(await isInView());
    assert.match(await page.locator("#dropped").innerText(), /out of view/);
    await page.keyboard.press("h");
    await page.clock.resume();
    await ready(page);
    await page.keyboard.press("h");
    await page.getByText("Ann held, banking 3").waitFor();
    assert.equal(await movesMade(page), 2);
  }
});

inBoth("a hold while the die lands says that it was not played", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await press(page, "roll");
  await stopClock(page);
  for (const key of "rh") await page.keyboard.press(key);
  await page.clock.resume();
  await ready(page);
  assert.equal(await page.locator("#dropped").innerText(), "Too soon: Hold was not played.");
  await press(page, "hold");
  assert.equal(await page.locator("#dropped").innerText(), "");
  assert.equal(await movesMade(page), 3);
});

inBoth("a double click or a double tap on a seat's X removes one seat", async (open) => {
  const page = await open({ hasTouch: true });
  await fillForm(page, { players: [...PEOPLE, "human:Cy", "human:Di", "human:Ed"] });
  const names = () => page.locator("#seat-fields [name=name]").evaluateAll((all) => all.map((name) => /** @type {HTMLInputElement} */ (name).value));
  const remove = page.getByRole("button", { name: "Remove seat 2" });
  await remove.dblclick();
  assert.deepEqual(await names(), ["Ann", "Cy", "Di", "Ed"]);

  const box = await remove.boundingBox();
  assert(box);
  await page.evaluate("var clicks = 0; addEventListener('mouseup', () => clicks++)");
  const screen = await page.context().newCDPSession(page);
  // The taps carry their own times, so they are a double tap however slow the machine is.
  const [start, finger] = [Date.now() / 1000, { x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  for (const step of [0, 1, 2, 3]) {
    await screen.send("Input.dispatchTouchEvent", { type: step % 2 ? "touchEnd" : "touchStart", touchPoints: step % 2 ? [] : [finger], timestamp: start + step * 0.06 });
  }
  await page.waitForFunction("clicks === 2");
  assert.deepEqual(await names(), ["Ann", "Di", "Ed"]);
});
