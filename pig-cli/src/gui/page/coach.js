// The live chance of winning, and the coach's advice.

/** @import { Advice, Coaching, Decision, Game } from "./types.js" */
import * as api from "./api.js";
import { find, html, set } from "./dom.js";
import { coachSwitch } from "./preferences.js";
import { bySeat, nameTag } from "./seats.js";
import { explain } from "./errors.js";
import { decisionInWords, percent, title } from "./words.js";
import { watched } from "./work.js";

const chancePanel = find("chance", HTMLElement);
const advicePanel = find("advice", HTMLElement);
const progressPanel = find("coach-work", HTMLElement);

/** @type {Game | null} */
let latest = null;
let isAsking = false;
/** The game for which the user stopped the solving, and does not want it begun again by each move. */
let stoppedFor = "";

/** @param {Game} game */
export async function showCoach(game) {
  if (game.id !== latest?.id) chancePanel.replaceChildren();
  latest = game;
  // What was said of the last position is wrong for this one.
  advicePanel.replaceChildren();
  set(chancePanel, { "aria-busy": !game.no_coach });
  layOut(game);
  if (game.no_coach) return showNote(explain(game.no_coach));
  if (game.id === stoppedFor) return offerToResume(game);
  // One request at a time, or they would pile up behind a long solve.
  if (isAsking) return;
  isAsking = true;
  try {
    const coaching = await watched(progressPanel, "Working out best play…", (watch) => api.coach(game, watch));
    if (latest === game && coaching.version === game.version) show(game, coaching);
    else if (latest === game) showNote("The game has moved on in another tab.");
  } catch (error) {
    if (error instanceof api.Stopped && error.isByUser) stoppedFor = game.id;
    if (latest === game) showNote(explain(error));
  }
  isAsking = false;
  if (latest && (latest !== game || game.id === stoppedFor)) await showCoach(latest);
}

export function closeCoach() {
  latest = null;
}

/**
 * Of a finished game there is only the last decision to speak of.
 * @param {Game} game
 */
function layOut({ no_coach, winner }) {
  const isOver = winner !== null && !no_coach;
  const card = find("coaching", HTMLElement);
  card.hidden = isOver && !coachSwitch.checked;
  card.classList.toggle("over", isOver);
  find("chance-title", HTMLElement).textContent = isOver ? "The last decision" : "Chance of winning";
  find("coach-field", HTMLElement).hidden = no_coach !== null;
  find("assumption", HTMLElement).hidden = no_coach !== null || isOver;
  chancePanel.hidden = isOver && stoppedFor !== latest?.id;
  advicePanel.hidden = no_coach !== null || !coachSwitch.checked;
}

/** @param {...(Node | string)} note */
function showNote(...note) {
  set(chancePanel, { "aria-busy": false });
  chancePanel.replaceChildren(html("p", { class: "muted" }, ...note));
}

/** @param {Game} game */
function offerToResume(game) {
  const button = html("button", { class: "link", type: "button" }, "Work out the chances");
  button.addEventListener("click", () => {
    stoppedFor = "";
    chancePanel.replaceChildren();
    showCoach(game);
  });
  showNote("Stopped. ", button);
}

/**
 * @param {Game} game
 * @param {Coaching} coaching
 */
function show(game, { chances, advice, last, last_of_computers }) {
  const order = bySeat(game);
  const odds = order.map((index) => html("p", {}, html("strong", {}, percent(chances[index])), nameTag(game.players[index])));
  const shares = order.map((index, seat) => html("span", { "data-seat": seat, "--share": chances[index] }));
  set(chancePanel, { "aria-busy": false });
  chancePanel.replaceChildren(html("div", { class: "odds" }, ...odds), html("div", { class: "track tug" }, ...shares));

  const decision = last ?? last_of_computers;
  advicePanel.replaceChildren(outlook(game, advice), decision ? verdict(game, decision) : "");
}

/**
 * @param {Game} game
 * @param {Advice | null} advice
 */
function outlook({ players, current, winner, forced }, advice) {
  if (winner !== null) return "";
  const isOpponent = !players[current].human && players.some(({ human }) => human);
  if (advice && !isOpponent) return choices(advice);
  const note = isOpponent ? `${players[current].name} is playing.` : forced ? "The rules ask for another roll." : "A turn opens with a roll.";
  return html("p", { class: "muted" }, note);
}

/** @param {Advice} advice */
function choices(advice) {
  // Show enough digits to tell the two apart.
  const digits = [1, 2, 3].find((n) => percent(advice.roll, n) !== percent(advice.hold, n)) ?? 1;
  const options = /** @type {const} */ (["roll", "hold"]).map((action) => {
    const isBest = action === advice.action;
    const label = html("span", {}, title(action), isBest ? " is best " : " ");
    const attributes = { class: isBest ? "choice best" : "choice", "data-action": action };
    return html("p", attributes, label, html("span", {}, percent(advice[action], digits)));
  });
  return html("div", { class: "choices" }, ...options);
}

/**
 * @param {Game} game
 * @param {Decision} decision
 */
function verdict(game, decision) {
  const what = `${game.players[decision.player].name} ${decisionInWords(decision)}`;
  if (!decision.cost) return html("p", { class: "verdict" }, `${what}: the best play.`);
  const better = decision.action === "roll" ? "Holding" : "Rolling";
  return html("p", { class: "verdict wrong" }, `${what}. ${better} was better, by ${percent(decision.cost, 2)}.`);
}
