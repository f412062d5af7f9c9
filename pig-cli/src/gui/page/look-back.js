// Steps through the positions of a reviewed game on the table, and starts a practice game from one.

/** @import { Decision, Game, Review } from "./types.js" */
import * as api from "./api.js";
import { moveCursor } from "./chart.js";
import { showLookBack } from "./coach.js";
import { find, set } from "./dom.js";
import { clearErrors, showNotice } from "./errors.js";
import { onKey } from "./moves.js";
import { showSeats } from "./seats.js";
import { revealTable, showDice, showDropped, showEarlier } from "./stage.js";
import { watched } from "./work.js";

const view = find("game", HTMLElement);
const tryButton = find("try", HTMLElement);

/** The game whose review is open. @type {{game: Game, mistakes: Decision[]} | null} */
let reviewed = null;
/** How many moves come before the position that was last asked for, or null at the game's own. @type {number | null} */
let wanted = null;
/** The same, for the position on the table. @type {number | null} */
let shown = null;
let isAsking = false;
/** @typedef {{begin: () => void, end: () => void, practise: (game: Game) => void}} Listener */
/** @type {Listener | undefined} */
let listener;

export const isLookingBack = () => wanted !== null;

/** @param {Listener} given Hears when the table leaves the game and returns, and of a practice game. */
export function onLookBack(given) {
  listener = given;
}

/** @type {(game: Game, review: Review) => void} */
export const offerLookBack = (game, { mistakes }) => void (reviewed = { game, mistakes });

export function closeLookBack() {
  reviewed = null;
  reset();
}

function reset() {
  wanted = shown = null;
  view.classList.remove("looking");
  markChosen();
}

/** Puts the game's own position back on the table. */
export function endLookBack() {
  if (wanted === null) return;
  reset();
  showDropped("");
  listener?.end();
}

/** Where each button leads, if anywhere. @type {Record<string, (at: number) => number | undefined>} */
const STEPS = {
  "previous-mistake": (at) => reviewed?.mistakes.filter(({ move }) => move < at).at(-1)?.move,
  "previous-move": (at) => (at > 0 ? at - 1 : undefined),
  "next-move": (at) => (at < (reviewed?.game.moves ?? 0) ? at + 1 : undefined),
  "next-mistake": (at) => reviewed?.mistakes.find(({ move }) => move > at)?.move,
};

/** @param {string} button */
const step = (button) => wanted !== null && lookAt(STEPS[button](wanted));

/** @param {number | undefined} move */
async function lookAt(move) {
  if (!reviewed || move === undefined) return;
  const isFirst = wanted === null;
  wanted = move;
  if (isFirst) listener?.begin();
  // One request at a time, so that a held key does not pile them up.
  if (isAsking) return;
  isAsking = true;
  try {
    while (reviewed && wanted !== null && wanted !== shown) await fetchPosition(reviewed.game, wanted);
  } catch (error) {
    showNotice(error);
    if (shown === null) endLookBack();
    wanted = shown;
  }
  isAsking = false;
}

/**
 * @param {Game} game
 * @param {number} move
 */
async function fetchPosition(game, move) {
  const position = await watched(find("moving", HTMLElement), "Finding the position…", (watch) => api.position(game, move, watch));
  if (wanted === null || game.id !== reviewed?.game.id) return;
  const [earlier, isFirst] = [{ ...game, ...position.table }, shown === null];
  shown = move;
  view.classList.add("looking");
  showSeats(earlier);
  showDice(earlier, false);
  showEarlier(earlier, game.moves, position);
  showLookBack(earlier, position);
  moveCursor(move);
  markChosen();
  for (const [id, target] of Object.entries(STEPS)) set(find(id, HTMLElement), { "aria-disabled": target(move) === undefined });
  set(tryButton, { "aria-disabled": earlier.winner !== null || game.no_play !== null });
  if (isFirst) focusTable();
}

function focusTable() {
  tryButton.focus({ preventScroll: true });
  revealTable();
}

function markChosen() {
  for (const button of view.querySelectorAll("button.mistake")) button.setAttribute("aria-current", String(button.getAttribute("data-move") === String(shown)));
}

async function practise() {
  const [from, move] = [reviewed?.game, shown];
  if (!from || move === null || tryButton.getAttribute("aria-disabled") === "true") return;
  clearErrors();
  try {
    const game = await watched(find("coach-work", HTMLElement), "Setting up the position…", (watch) => api.practice(from, move, watch));
    if (shown !== null) listener?.practise(game);
  } catch (error) {
    showNotice(error);
  }
}

// The log, the chart and the list of mistakes all name a position in this way.
view.addEventListener("click", ({ target }) => {
  const move = target instanceof Element ? target.closest("[data-move]")?.getAttribute("data-move") : null;
  if (!move) return;
  if (shown !== null) focusTable();
  lookAt(Number(move));
});
for (const id of Object.keys(STEPS)) find(id, HTMLElement).addEventListener("click", () => step(id));
find("leave", HTMLElement).addEventListener("click", endLookBack);
tryButton.addEventListener("click", practise);
onKey("t", practise);
addEventListener("keydown", (event) => {
  if (shown === null || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") endLookBack();
  const direction = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (!direction || (event.target instanceof Element && event.target.matches("select, [type=range]"))) return;
  event.preventDefault();
  step(`${direction}-${event.shiftKey ? "mistake" : "move"}`);
});
