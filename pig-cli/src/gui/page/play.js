// Runs the open game: sends moves, one at a time, and paces the computer's.
//
// A press answers the position on screen, or else says why it did nothing. None is kept for a position to come.

/** @import { Action, Game } from "./types.js" */
import { link } from "./address.js";
import { analyse, closeAnalysis, onOutOfDate } from "./analysis.js";
import * as api from "./api.js";
import { find, set } from "./dom.js";
import { clearErrors, showNotice } from "./errors.js";
import { download } from "./files.js";
import { showLog } from "./log.js";
import { closeLookBack, isLookingBack, onLookBack } from "./look-back.js";
import { focusMoves, offerMoves, onMove } from "./moves.js";
import { paceChoice } from "./preferences.js";
import { noteGame } from "./recent.js";
import { showSeats } from "./seats.js";
import { isTableInView, revealTable, showDice, showDropped, showRecordNote, showStage } from "./stage.js";
import { title } from "./words.js";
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
/** The position from which a move was sent that got no reply, and so may have been made. @type {Game | null} */
let unanswered = null;
let timer = 0;

/** @param {Game} opened */
export function openGame(opened) {
  isPaused = opened.version === 0 && opened.log.length > 0;
  showDropped("");
  showDice(opened, false);
  show(opened, HANDOVER.turn);
  focusMoves();
}

export function closeGame() {
  game = null;
  clearTimeout(timer);
  closeLookBack();
  closeAnalysis();
}

/**
 * Goes to a rematch or a practice game. Another try has the address of the last, so the address would not change.
 * @param {Game} next
 */
function goTo(next) {
  if (next.id !== game?.id) return void (location.hash = link({ game: next.id }));
  closeGame();
  openGame(next);
  revealTable();
}

/**
 * @param {Game} shown
 * @param {number} handover
 */
function show(shown, handover) {
  game = shown;
  noteGame(game);
  if (!isLookingBack()) {
    showSeats(game);
    showStage(game);
  }
  showLog(game);
  openAfter(handover);
  analyse(game);
}

/** @type {(shown: Game) => number | undefined} How long until a computer moves by itself, if one will. */
const pause = ({ actions }) => (isPaused || isLookingBack() || !actions.includes("next") ? undefined : PAUSES[paceChoice.value]);

/** @param {number} handover */
function openAfter(handover) {
  enter(handover && game && pause(game) === undefined ? "handover" : "open");
  if (phase === "handover") timer = setTimeout(() => enter("open"), handover);
}

/** @param {Phase} next */
function enter(next) {
  phase = next;
  clearTimeout(timer);
  if (!game) return;
  const wait = pause(game);
  offerMoves(game, { isAutomatic: wait !== undefined, isLocked: phase === "handover" });
  set(find("stage", HTMLElement), { "data-moving": phase !== "open" });
  if (phase === "open" && wait !== undefined) timer = setTimeout(() => game && move(game, "next"), game.turn ? wait : 1.6 * wait);
}

/**
 * @param {Action} action
 * @param {boolean} isPointed Whether it was a click or a tap, which a key is not: its user sees the button.
 */
function press(action, isPointed) {
  const isChoice = game?.winner === null && !game.no_play && (action === "roll" || action === "hold");
  if (!game || !(isChoice || game.actions.includes(action))) return;
  const isSeen = isTableInView();
  if (!isSeen) revealTable();
  if (isLookingBack()) return showDropped("Go back to the game to move.");
  if (!isSeen && !isPointed) {
    focusMoves();
    if (phase !== "moving") openAfter(HANDOVER.turn);
    return showDropped("The table was out of view. Press again.");
  }
  const player = game.players[game.current];
  if (isChoice && !player.human) return showDropped("It is the computer’s turn.");
  if (phase !== "open") return showDropped(`Too soon: ${title(action)} was not played.`);
  if (!game.actions.includes(action)) return showDropped(game.forced ? "The rules ask for another roll." : "A turn opens with a roll.");
  showDropped("");
  clearErrors();
  move(game, action);
}

/**
 * @param {Game} before
 * @param {Action} action
 */
async function move(before, action) {
  isPaused = false;
  enter("moving");
  try {
    const after = await watched(find("moving", HTMLElement), "Waiting for the move…", (watch) => api.move(before, action, watch));
    if (game !== before) return;
    if (action === "rematch") return goTo(after);
    const end = after.log.at(-1)?.end;
    const isThrown = end !== "held" && !(action === "next" && paceChoice.value === "fast");
    if (!isLookingBack()) showDice(after, isThrown);
    if (end && action === "next") showDropped("");
    timer = setTimeout(() => show(after, end === "won" ? HANDOVER.result : end ? HANDOVER.turn : 0), isThrown ? LANDING : 0);
  } catch (error) {
    if (game !== before) return;
    if (error instanceof api.Refusal && error.status === 409) return catchUp(before, ", so that move was not made");
    if (!(error instanceof api.Refusal && error.status)) {
      unanswered = before;
      const after = await api.game(before.id).catch(() => null);
      if (game !== before) return;
      if (after && after.version !== before.version) return jumpTo(after);
    }
    showNotice(error);
    isPaused = true;
    enter("open");
  }
}

/**
 * Shows the game as another tab, or a move whose reply was lost, has left it.
 * @param {Game} before
 * @param {string} consequence
 */
async function catchUp(before, consequence) {
  isPaused = true;
  enter("moving");
  const after = await api.game(before.id).catch((error) => void showNotice(error));
  if (game !== before) return;
  if (!after) return enter("open");
  const isOwn = unanswered === before && after.version === before.version + 1;
  const cause = isOwn ? "The last move was made, but its reply was lost" : `The game had moved on, perhaps in another tab${consequence}`;
  showNotice(`${cause}. This is how it stands`);
  jumpTo(after);
}

/** @param {Game} after */
function jumpTo(after) {
  if (!isLookingBack()) showDice(after, false);
  show(after, HANDOVER.result);
}

async function saveRecord() {
  const saved = game;
  if (!saved) return;
  try {
    const { name, text } = await api.record(saved);
    download(name, text);
    if (saved.id === game?.id) showRecordNote(game);
  } catch (error) {
    showNotice(error, "The record was not downloaded. ");
  }
}

onMove(press);
onLookBack({
  begin: () => phase === "open" && enter("open"),
  end() {
    if (!game) return;
    showDice(game, false);
    showSeats(game);
    showStage(game);
    if (phase !== "moving") show(game, HANDOVER.turn);
    focusMoves();
  },
  practise: goTo,
});
// While this tab is moving, the newer position is its own.
onOutOfDate((before) => phase !== "moving" && catchUp(before, ""));
paceChoice.addEventListener("change", () => phase === "open" && enter("open"));
find("record", HTMLElement).addEventListener("click", saveRecord);
