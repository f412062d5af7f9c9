// Runs the open game: sends moves, one at a time, and paces the computer's.

/** @import { Action, Game } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { closeCoach, showCoach } from "./coach.js";
import { find, set } from "./dom.js";
import { download } from "./files.js";
import { showLog } from "./log.js";
import { focusMoves, offerMoves, onMove } from "./moves.js";
import { coachSwitch, paceChoice } from "./preferences.js";
import { noteGame } from "./recent.js";
import { revealReview, showReview } from "./review.js";
import { showSeats } from "./seats.js";
import { showDice, showStage } from "./stage.js";
import { clearErrors, explain, showNotice } from "./errors.js";
import { isLost } from "./words.js";
import { watched } from "./work.js";

/** Milliseconds for the dice to land. */
const LANDING = 300;
/** Milliseconds before each move of a computer. @type {Record<string, number | undefined>} */
const PAUSES = { slow: 1500, steady: 650, fast: 60 };

/** @type {Game | null} */
let game = null;
/** The move that is under way. @type {Action | null} */
let making = null;
/** Presses made meanwhile. @type {Action[]} */
let waiting = [];
/** The computer waits to be asked: in a record just opened, and after a failure, which it would repeat. */
let isPaused = false;
let timer = 0;

/** @param {Game} opened */
export function openGame(opened) {
  isPaused = opened.version === 0 && opened.log.length > 0;
  showDice(opened, false);
  show(opened);
  focusMoves();
}

export function closeGame() {
  game = null;
  waiting = [];
  clearTimeout(timer);
  closeCoach();
}

/** @param {Game} shown */
function show(shown) {
  game = shown;
  making = null;
  noteGame(game);
  showSeats(game);
  showStage(game);
  showLog(game);
  showCoach(game);
  showReview(game);
  goOn();
}

/** Takes a press that was waiting, or else sets the timer if a computer is to move. */
function goOn() {
  clearTimeout(timer);
  if (!game) return;
  const { actions, turn } = game;
  const pause = isPaused || !actions.includes("next") ? undefined : PAUSES[paceChoice.value];
  offerMoves(actions, pause !== undefined);
  set(find("stage", HTMLElement), { "data-moving": making !== null });
  if (making) return;

  const pressed = waiting.shift();
  if (pressed && actions.includes(pressed)) return void make(game, pressed);
  if (pressed) return goOn();
  if (pause !== undefined) timer = setTimeout(() => game && make(game, "next"), turn ? pause : 1.6 * pause);
}

/**
 * @param {Action} action
 * @param {boolean} isDouble Whether it is the second half of a double click.
 */
function press(action, isDouble) {
  const isEcho = isDouble && action === making && action !== "next";
  if (!game || isEcho || !(making || game.actions.includes(action))) return;
  waiting.push(action);
  goOn();
}

/**
 * @param {Game} before
 * @param {Action} action
 */
async function make(before, action) {
  making = action;
  isPaused = false;
  goOn();
  if (action !== "next") clearErrors();
  const after = await send(before, action);
  if (game !== before) return;
  if (after.id !== before.id) return void (location.hash = link({ game: after.id }));

  const turn = after.log.at(-1);
  const isThrown = after !== before && turn?.end !== "held" && !(action === "next" && paceChoice.value === "fast");
  showDice(after, isThrown);
  if (isThrown && !waiting.length) await new Promise((resolve) => setTimeout(resolve, LANDING));
  if (game !== before) return;
  // One press too many must not roll for the next person.
  if (action === "roll" && isLost(turn) && after.current !== before.current) waiting = waiting.filter((other) => other === "next");
  show(after);
}

/**
 * The game after a move, or as it stands if the move was not made.
 * @param {Game} before
 * @param {Action} action
 */
async function send(before, action) {
  try {
    return await watched(find("moving", HTMLElement), "Waiting for the move…", (watch) => api.move(before, action, watch));
  } catch (error) {
    if (game !== before) return before;
    waiting = [];
    isPaused = true;
    const isStale = error instanceof api.Refusal && error.status === 409;
    showNotice(isStale ? "The game had moved on, perhaps in another tab, so that move was not made. This is how it stands" : error);
    return isStale ? api.game(before.id).catch(() => before) : before;
  }
}

async function saveRecord() {
  if (!game) return;
  try {
    const { name, text } = await api.record(game);
    download(name, text);
  } catch (error) {
    showNotice(`The record was not downloaded. ${explain(error)}`);
  }
}

onMove(press);
paceChoice.addEventListener("change", goOn);
coachSwitch.addEventListener("change", () => game && showCoach(game));
find("record", HTMLElement).addEventListener("click", saveRecord);
for (const id of ["look-back", "review-now"]) find(id, HTMLElement).addEventListener("click", () => game && revealReview(game));
