// Runs the open game: sends moves, one at a time, and paces the computer's.
//
// A press answers the position on screen or does nothing. None is kept for a position to come.

/** @import { Action, Game } from "./types.js" */
import { link } from "./address.js";
import { analyse, closeAnalysis, onOutOfDate } from "./analysis.js";
import * as api from "./api.js";
import { find, set } from "./dom.js";
import { clearErrors, explain, showNotice } from "./errors.js";
import { download } from "./files.js";
import { showLog } from "./log.js";
import { focusMoves, offerMoves, onMove } from "./moves.js";
import { paceChoice } from "./preferences.js";
import { noteGame } from "./recent.js";
import { showSeats } from "./seats.js";
import { showDice, showStage } from "./stage.js";
import { watched } from "./work.js";

/** Milliseconds for the dice to land. */
const LANDING = 300;
/** Milliseconds for which a new turn, or the result, is shown before it takes a press that may be meant for the last. */
const HANDOVER = { turn: 400, result: 900 };
/** Milliseconds before each move of a computer. @type {Record<string, number | undefined>} */
const PAUSES = { slow: 1500, steady: 650, fast: 60 };

/** @type {Game | null} */
let game = null;
/** @typedef {"open" | "moving" | "handover"} Phase Only an open game takes a press. */
/** @type {Phase} */
let phase = "open";
/** The computer waits to be asked: in a record just opened, and after a failure, which it would repeat. */
let isPaused = false;
let timer = 0;

/** @param {Game} opened */
export function openGame(opened) {
  isPaused = opened.version === 0 && opened.log.length > 0;
  showDice(opened, false);
  show(opened, HANDOVER.turn);
  focusMoves();
}

export function closeGame() {
  game = null;
  clearTimeout(timer);
  closeAnalysis();
}

/**
 * @param {Game} shown
 * @param {number} handover
 */
function show(shown, handover) {
  game = shown;
  noteGame(game);
  showSeats(game);
  showStage(game);
  showLog(game);
  enter(handover && pause(game) === undefined ? "handover" : "open");
  if (phase === "handover") timer = setTimeout(() => enter("open"), handover);
  analyse(game);
}

/** @type {(shown: Game) => number | undefined} How long until a computer moves by itself, if one will. */
const pause = ({ actions }) => (isPaused || !actions.includes("next") ? undefined : PAUSES[paceChoice.value]);

/** @param {Phase} next */
function enter(next) {
  phase = next;
  clearTimeout(timer);
  if (!game) return;
  const wait = pause(game);
  offerMoves(game.actions, { isAutomatic: wait !== undefined, isLocked: phase === "handover" });
  set(find("stage", HTMLElement), { "data-moving": phase !== "open" });
  if (phase === "open" && wait !== undefined) timer = setTimeout(() => press("next"), game.turn ? wait : 1.6 * wait);
}

/** @param {Action} action */
async function press(action) {
  const before = game;
  if (phase !== "open" || !before?.actions.includes(action)) return;
  isPaused = false;
  enter("moving");
  if (action !== "next") clearErrors();
  try {
    const after = await watched(find("moving", HTMLElement), "Waiting for the move…", (watch) => api.move(before, action, watch));
    if (game !== before) return;
    if (action === "rematch") return void (location.hash = link({ game: after.id }));
    const end = after.log.at(-1)?.end;
    const isThrown = end !== "held" && !(action === "next" && paceChoice.value === "fast");
    showDice(after, isThrown);
    timer = setTimeout(() => show(after, end === "won" ? HANDOVER.result : end ? HANDOVER.turn : 0), isThrown ? LANDING : 0);
  } catch (error) {
    if (game !== before) return;
    if (error instanceof api.Refusal && error.status === 409) return catchUp(before, ", so that move was not made");
    showNotice(error);
    isPaused = true;
    enter("open");
  }
}

/**
 * Shows the game as another tab has left it.
 * @param {Game} before
 * @param {string} consequence
 */
async function catchUp(before, consequence) {
  isPaused = true;
  enter("moving");
  const after = await api.game(before.id).catch(() => null);
  if (game !== before) return;
  showNotice(`The game had moved on, perhaps in another tab${consequence}. ${after ? "This is how it stands" : "Reload the page to see it"}`);
  if (!after) return enter("open");
  showDice(after, false);
  show(after, HANDOVER.result);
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
// While this tab is moving, the newer position is its own.
onOutOfDate((before) => phase !== "moving" && catchUp(before, ""));
paceChoice.addEventListener("change", () => phase === "open" && enter("open"));
find("record", HTMLElement).addEventListener("click", saveRecord);
