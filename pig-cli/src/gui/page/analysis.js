// Asks for the coach's advice and the review. They rest on one solve, so they share its progress and its Stop.

/** @import { Game } from "./types.js" */
import * as api from "./api.js";
import { awaitCoaching, showCoaching, showCoachNote } from "./coach.js";
import { find, focusOn } from "./dom.js";
import { explain } from "./errors.js";
import { endLookBack, isLookingBack, offerLookBack } from "./look-back.js";
import { focusMoves } from "./moves.js";
import { coachSwitch } from "./preferences.js";
import { awaitReview, hideReview, showReview } from "./review.js";
import { revealTable } from "./stage.js";
import { isSuperseded, resumable, resumeButton } from "./work.js";

const card = find("coaching", HTMLElement);
const panel = find("review", HTMLElement);

/** The game on screen. @type {Game | null} */
let latest = null;
/** The id of the game in play whose review was asked for. */
let reviewed = "";
let isAsking = false;
/** Whether there is more to ask than the request under way. */
let isDirty = false;
/** @type {(game: Game) => void} */
let outOfDate = () => {};

/** @param {(game: Game) => void} listener Hears that the engine is at a later position than this one. */
export function onOutOfDate(listener) {
  outOfDate = listener;
}

/** @param {Game} game */
export async function analyse(game) {
  const isSameGame = game.id === latest?.id;
  latest = game;
  if (!isLookingBack()) awaitCoaching(game, isSameGame);
  awaitReview(game, isSameGame);
  isDirty = true;
  // One request at a time, or they would pile up behind a long solve.
  if (isAsking) return;
  for (isAsking = true; isDirty && latest; ) {
    isDirty = false;
    await ask(latest);
  }
  isAsking = false;
}

export function closeAnalysis() {
  latest = null;
}

/** @param {Game} game */
const isReviewed = (game) => game.winner !== null || game.id === reviewed;

/** @param {Game} game */
async function ask(game) {
  if (game.no_coach) return;
  const key = `coach:${game.id}`;
  try {
    const { coaching, review } = await resumable(key, find("coach-work", HTMLElement), "Working out best play…", async (watch, solve) => ({
      coaching: await api.coach(game, solve, watch),
      review: isReviewed(game) ? await api.review(game, solve, watch) : null,
    }));
    if (latest !== game) return;
    if ((review ?? coaching).version !== game.version) return outOfDate(game);
    if (!isLookingBack()) showCoaching(game, coaching);
    if (!review || !isReviewed(game)) return;
    const isAwaited = panel.hidden && document.activeElement === card;
    showReview(game, review);
    offerLookBack(game, review);
    if (isAwaited) focusOn(panel);
  } catch (error) {
    if (latest !== game || isSuperseded(error)) return;
    hideReview(game);
    showCoachNote(explain(error), " ", resumeButton(key, "Work out the chances", () => latest && analyse(latest)));
  }
}

/** Goes to the review or, until there is one, to what says why not. A game that can have none has its turns. */
function revealReview() {
  if (!latest) return;
  reviewed = latest.id;
  focusOn(latest.no_coach ? find("log", HTMLElement) : panel.hidden ? card : panel);
  analyse(latest);
}

function closeReview() {
  if (!latest) return;
  reviewed = "";
  hideReview(latest);
  endLookBack();
  focusMoves();
  revealTable();
}

find("close-review", HTMLElement).addEventListener("click", closeReview);
coachSwitch.addEventListener("change", () => latest && analyse(latest));
for (const id of ["look-back", "review-now"]) {
  const button = find(id, HTMLElement);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || revealReview());
}
