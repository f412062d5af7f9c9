// Runs the open game: sends moves, one at a time, and paces the computer's.

/** @import { Action, Game } from "./types.js" */
import * as api from "./api.js";
import { showCoach } from "./coach.js";
import { find, onPress, set } from "./dom.js";
import { showLog } from "./log.js";
import { coachSwitch, paceChoice } from "./preferences.js";
import { showReview } from "./review.js";
import { showSeats } from "./seats.js";
import { showDice, showStage } from "./stage.js";
import { clearTrouble, showTrouble } from "./trouble.js";

/** Milliseconds for the dice to land. No press counts meanwhile, which also absorbs a double tap. */
const LANDING = 300;
const LINGERING = 900;
/** Milliseconds before each move of a computer. @type {Record<string, number | undefined>} */
const PAUSES = { slow: 1500, steady: 650, fast: 60 };
/** @type {Action[]} */
const ACTIONS = ["roll", "hold", "next", "rematch"];
/** @type {Record<string, Action | undefined>} */
const KEYS = { r: "roll", h: "hold", n: "next" };

/** @type {Game | null} */
let game = null;
let isBusy = false;
/** After a failure the computer waits to be asked, so that it does not fail over and over. */
let hasFailed = false;
let timer = 0;

/** @param {Game} opened */
export function openGame(opened) {
  hasFailed = false;
  showDice(opened, false);
  show(opened);
  focusMoves();
}

export function closeGame() {
  game = null;
  clearTimeout(timer);
}

/** @param {Game} shown */
function show(shown) {
  game = shown;
  isBusy = false;
  showSeats(game);
  showStage(game);
  showLog(game);
  showCoach(game);
  showReview(game);
  offerMoves();
}

/** Sets the buttons, and the timer if a computer is to move. */
function offerMoves() {
  clearTimeout(timer);
  if (!game) return;
  const { actions } = game;
  const pause = hasFailed ? undefined : PAUSES[paceChoice.value];
  const isAutomatic = actions.includes("next") && pause !== undefined;
  const visible = isAutomatic || actions.includes("roll") ? ["roll", "hold"] : actions;
  const hadFocus = ACTIONS.some((action) => button(action) === document.activeElement);
  for (const action of ACTIONS) {
    button(action).hidden = !visible.includes(action);
    button(action).classList.toggle("idle", !actions.includes(action));
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    set(button(action), { "aria-disabled": isBusy || !actions.includes(action) });
  }
  if (hadFocus && !document.activeElement?.matches(".moves :not([hidden])")) focusMoves();
  if (isAutomatic && !isBusy) timer = setTimeout(() => act("next"), game.turn ? pause : 1.6 * pause);
}

/** @param {Action} action */
async function act(action) {
  const before = game;
  if (!before?.actions.includes(action) || isBusy) return;
  isBusy = true;
  hasFailed = false;
  offerMoves();
  clearTrouble();
  const after = await send(before, action);
  if (game !== before) return;
  if (after !== before) {
    const hasRolled = action !== "rematch" && after.log.at(-1)?.end !== "held";
    const isHurried = action === "next" && paceChoice.value === "fast";
    showDice(after, hasRolled && !isHurried);
    if (!hasRolled) showSeats(after);
    if (!isHurried) await wait(LANDING);
  }
  if (game !== before) return;
  show(after);
  if (after.winner !== null) await linger(after);
}

/**
 * Keeps one press too many from starting the rematch, which would take the review away.
 * @param {Game} finished
 */
async function linger(finished) {
  isBusy = true;
  offerMoves();
  await wait(LINGERING);
  if (game !== finished) return;
  isBusy = false;
  offerMoves();
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * The game after a move, or as it stands if the move was refused.
 * @param {Game} before
 * @param {Action} action
 */
async function send(before, action) {
  try {
    return await api.move(before, action).catch((error) => {
      // Another tab has moved in this game: catch up with it.
      if (error instanceof api.Refusal && error.status === 409) return api.game(before.id);
      throw error;
    });
  } catch (error) {
    hasFailed = true;
    showTrouble(error);
    return before;
  }
}

/** @param {Action} action */
function button(action) {
  return find(action, HTMLButtonElement);
}

function focusMoves() {
  ACTIONS.map(button).find(({ hidden }) => !hidden)?.focus({ preventScroll: true });
}

for (const action of ACTIONS) onPress(button(action), () => act(action));
paceChoice.addEventListener("change", offerMoves);
coachSwitch.addEventListener("change", () => game && showCoach(game));

addEventListener("keydown", (event) => {
  if (!game || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat) {
    // A held Enter would press a button again and again.
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  const key = event.key.toLowerCase();
  const action = KEYS[key];
  if (action) act(action);
  if (key === "c") coachSwitch.click();
});
