import assert from "node:assert/strict";
import { forms, holdBack, run } from "./forms.js";
import { PEOPLE, SEED, assertBlamed, go, movesMade, openRecord, playOut, press, record, startGame, turnTotal } from "./support.js";

const { inBoth } = await forms();

inBoth("the coach speaks after a choice, with its reason, and before it only when asked", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await press(page, "roll");
  await page.locator('#chance[aria-busy="false"]').waitFor();
  assert.doesNotMatch(await page.locator("#coaching").innerText(), /is best|better/);
  await page.keyboard.press("?");
  assert.match(await page.locator("#advice").innerText(), /Roll is best.*1 time in 6.*so rolling is better/s);

  await press(page, "roll");
  await page.getByText("Best play Ann rolled on 3 (Ann 0, Bo 0).").waitFor();
  assert.equal(await page.locator("#advice").innerText(), "", "a hint is for one position");
  const advice = run("PIG_CLI", ["advise", "0", "0", `${await turnTotal(page)}`]);
  assert.match(await page.locator("#hold").innerText(), /^Hold bank 5/);
  await page.keyboard.press("H");
  await page.getByText(`Blunder Ann held on 5 (Ann 0, Bo 0). Rolling was better, by ${(100 * (advice.roll - advice.hold)).toFixed(2)}%`).waitFor();
  assert.match(await page.locator("#verdict .reason").innerText(), /5 points 1 time in 6/);
  await page.keyboard.press("c");
  await page.locator("#verdict").waitFor({ state: "hidden" });
});

inBoth("hints before every choice show no old advice while the solver is slow", async (open) => {
  const page = await open();
  await startGame(page, { players: PEOPLE });
  await press(page, "roll");
  await page.locator("#hint").click();
  await page.getByLabel("Hint before every choice").check();
  await page.locator(".choice.best").waitFor();

  const release = await holdBack(page, /coach$/);
  await press(page, "roll");
  await page.locator("#coach-work progress").waitFor();
  assert.equal(await page.locator("#advice").innerText(), "");
  await release();
  const advice = run("PIG_CLI", ["advise", "0", "0", `${await turnTotal(page)}`]);
  await page.locator(".choice.best", { hasText: `Roll is best ${(100 * advice.roll).toFixed(1)}%` }).waitFor();
});

inBoth("a game goes on while the solver is slow, and after it is stopped", async (open) => {
  const page = await open();
  const release = await holdBack(page, /coach$/);
  await startGame(page, { players: [...PEOPLE, "human:Cy"], fields: { goal: 33 } });
  await press(page, "roll");
  await page.locator("#coach-work").getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.locator(":focus").getAttribute("id"), "coaching");
  await release();
  await press(page, "roll");
  // Neither the review nor a reload starts it again.
  for (const ask of [() => page.getByRole("button", { name: "Review so far" }).click(), () => page.reload()]) {
    await ask();
    await page.locator('#chance[aria-busy="false"]', { hasText: "Stopped" }).waitFor();
  }
  await page.getByRole("button", { name: "Work out the chances" }).click();
  await page.locator(".odds").waitFor();
  assert.equal(await movesMade(page), 2);
});

inBoth("the coach speaks of the winning roll, and of two computers", async (open) => {
  const page = await open();
  await openRecord(page, record(PEOPLE, "66", 10));
  await page.getByText("Best play Ann rolled on 6").waitFor();
  await openRecord(page, record(["hold:2", "hold:20"], "2h 3"));
  await page.getByText("hold:2 held on 2 (hold:2 0, hold:20 0). Rolling was better").waitFor();
  await page.keyboard.press("?");
  assert.match(await page.locator(".choice.best").innerText(), /Roll is best/);
});

inBoth("the review adds up as it is shown", async (open) => {
  const page = await open();
  const games = [
    record(["human"], "2h 1 3h 6", 10),
    record([...PEOPLE, "hold:5"], "2h 3h 1 4h 1 5h 1", 10),
    ...["2h 3h 66", "4h 1 2h 5h 6", "1 23h 1 1 3h 6", "22h 2h 3h 1 1 44", "5h 5h 1 1 5", "3h 32h 1 2h 1 6"].map((moves) => record(PEOPLE, moves, 10)),
  ];
  for (const game of games) {
    await openRecord(page, game);
    if (await page.locator("#review-now").isVisible()) await page.locator("#review-now").click();
    await page.locator(".chart").waitFor();
    for (const row of await page.locator("#review tbody tr").all()) {
      const figures = await row.locator("td").allTextContents();
      const parts = figures.map((text) => Math.round(100 * parseFloat(text.replace("−", "-"))));
      const result = parts.pop();
      assert.equal(parts.reduce((a, b) => a + b), result, figures.join(" "));
    }
  }
  assert.match(await page.locator("#review").innerText(), /Luck is .* Skill is .* best play/);
});

inBoth("the review lists the person's mistakes first, shows all on request, and hides no mark", async (open) => {
  const page = await open();
  await openRecord(page, record(["hold:2", "human:Ann"], `${"2h 1 ".repeat(9)} 1 66666h 1 666666666666`));
  await page.locator(".chart").waitFor();
  const headings = await page.locator("#review h3").allInnerTexts();
  assert.match(headings.join(), /^Ann made \d+ .*,hold:2 made 9 blunders$/);
  assert.match(await page.locator(".chart figcaption").innerText(), /^Ann’s chance/);
  const move = await page.locator(".mistakes button").first().getAttribute("data-move");
  await page.locator(`.chart .mistake[data-move="${move}"]`).hover({ force: true });
  assert.match(await page.locator(".reading").innerText(), new RegExp(`^After move ${move}:`));
  const listed = page.locator('.mistakes[data-seat="0"] li:visible');
  assert.equal(await listed.count(), 4);
  await page.getByText("Show all 9").last().click();
  assert.equal(await listed.count(), 9);

  for (const marks of [".badge circle", ".mistake rect"]) {
    const boxes = await page.locator(marks).evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
    boxes.sort((a, b) => a.left - b.left);
    assert(boxes.slice(1).every((box, index) => box.left > boxes[index].right - 0.01), marks);
  }
});

inBoth("the review so far follows the game until it is closed", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Ann", "hold:20"], "3h", 30, SEED));
  await page.locator("#pace").selectOption("manual");
  await page.getByRole("button", { name: "Review so far" }).click();
  await page.getByText("over 2 moves").waitFor();
  await press(page, "next");
  await page.getByText("over 3 moves").waitFor();
  await page.getByRole("button", { name: "Close the review" }).click();
  await press(page, "next");
  await page.locator('#chance[aria-busy="false"]').waitFor();
  assert.equal(await page.locator("#review:visible, #log button").count(), 0);
});

inBoth("alone, the coach and the map count turns as the terminal does", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Ann"], "66h 5", 30));
  await page.keyboard.press("?");
  const { roll_turns, hold_turns } = run("PIG_CLI", ["advise", "--solo", "12", "5", "--goal", "30"]);
  await page.locator(".choice.best", { hasText: `Roll is best ${roll_turns.toFixed(2)} turns` }).waitFor();
  await press(page, "hold");
  await page.getByText(`Rolling was better, by ${(hold_turns - roll_turns).toFixed(2)} turns`).waitFor();
  await go(page, "Best play");
  await page.getByText("You 17, alone").waitFor();
  assert.match(await page.locator("#map-detail").innerText(), /You need [\d.]+ turns/);
});

inBoth("alone, the chart's cursor spans the chart", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Ann"], "66h 666", 30));
  await page.locator('#review-body[aria-busy="false"]').waitFor();
  const heights = await page.locator(".chart .grid").evaluateAll((lines) => lines.map((line) => line.getAttribute("y1")));
  const cursor = page.locator(".chart .cursor");
  assert.deepEqual([await cursor.getAttribute("y1"), await cursor.getAttribute("y2")], [heights[0], heights.at(-1)]);
});

inBoth("a game of three with nash has the terminal's advice, and says once that it is approximate", async (open) => {
  const page = await open();
  await startGame(page, { players: ["human:Ann", "nash", "easy"], start: [0, 9, 4], fields: { goal: 30 } });
  await press(page, "roll");
  await page.keyboard.press("?");
  const { roll } = run("PIG_CLI", ["advise", "0", "9,4", `${await turnTotal(page)}`, "--goal", "30"]);
  await page.locator(".choice.best", { hasText: `Roll is best ${(100 * roll).toFixed(1)}%` }).waitFor();
  await playOut(page, 8);
  await page.locator('#review-body[aria-busy="false"]').waitFor();
  assert.equal(await page.locator(".chart .curve").count(), 3);
  assert.equal((await page.locator("#game").innerText()).match(/approximate/gi)?.length, 1);
});

inBoth("after a loss the map is seen from the person's side", async (open) => {
  const page = await open();
  await openRecord(page, record(["human:Ann", "hold:20"], "3h 4h 1 6", 10));
  await go(page, "Best play");
  await page.getByText("You 3, opponent 4").waitFor();
});

inBoth("the map keeps a cell that is clicked or typed, and does not flatten 41 to 49", async (open) => {
  const page = await open({ viewport: { width: 1280, height: 900 } });
  await go(page, "Best play");
  const map = page.getByRole("application");
  await map.waitFor();
  const box = await map.boundingBox();
  assert(box);
  await map.click({ position: { x: box.width * 0.495, y: box.height * (1 - 0.415) } });
  const runs = ["Roll from 1 to 21", "Hold from 22 to 26", "Roll at 27", "Hold from 28 to 56", "Roll from 57 to 58"];
  assert.deepEqual((await page.locator("#map-tip").innerText()).split("\n").slice(1), runs);
  await map.hover({ position: { x: 5, y: 5 } });
  assert.deepEqual(await page.locator(".runs li").allTextContents(), runs);

  await map.press("ArrowUp");
  await page.getByLabel("Opponent’s score").first().fill("7");
  assert.equal(await page.locator("#map-detail h2").textContent(), "You 42, opponent 7");
  await page.getByLabel("Your score").fill("100");
  await assertBlamed(page, "#map-score", /0 to 99, not 100/);
});
