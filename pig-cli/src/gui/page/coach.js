// Where each player stands, and the coach's advice.

/** @import { Advice, Coaching, Decision, Game, Measure } from "./types.js" */
import { find, html, replace, set } from "./dom.js";
import { coachSwitch } from "./preferences.js";
import { bySeat, nameTag } from "./seats.js";
import { amount, decisionInWords, percent, title } from "./words.js";

const chancePanel = find("chance", HTMLElement);
const advicePanel = find("advice", HTMLElement);
const assumption = find("assumption", HTMLElement);

/**
 * Lays the card out for a new position. Of a finished game there is only the last decision to speak of.
 * @param {Game} game
 * @param {boolean} isSameGame
 */
export function awaitCoaching({ no_coach, winner, players }, isSameGame) {
  const isOver = winner !== null && !no_coach;
  if (!isSameGame) for (const part of [chancePanel, assumption]) part.replaceChildren();
  set(chancePanel, { "aria-busy": true });
  // What was said of the last position is wrong for this one.
  advicePanel.replaceChildren();
  advicePanel.hidden = no_coach !== null || !coachSwitch.checked;
  find("coaching", HTMLElement).classList.toggle("over", isOver);
  find("chance-title", HTMLElement).textContent = isOver ? "The last decision" : players.length === 1 ? "Turns to go" : "Chance of winning";
  find("coach-field", HTMLElement).hidden = no_coach !== null;
}

/** @param {...(Node | string)} note */
export function showCoachNote(...note) {
  set(chancePanel, { "aria-busy": false });
  replace(chancePanel, html("p", { class: "muted" }, ...note));
  assumption.replaceChildren();
}

/**
 * @param {Game} game
 * @param {Coaching} coaching
 */
export function showCoaching(game, { measure, values, caveat, advice, last }) {
  const isOver = game.winner !== null;
  set(chancePanel, { "aria-busy": false });
  replace(chancePanel, ...(isOver ? [] : standing(game, values, measure)));
  const usual = measure === "turns" ? "On average, this turn included, with the fastest play from here on." : "If both sides play their best from here on.";
  assumption.textContent = caveat ?? (isOver ? "" : usual);

  advicePanel.replaceChildren(isOver ? "" : outlook(game, advice, measure), last ? verdict(game, last, measure) : "");
}

/**
 * @param {Game} game
 * @param {number[]} values
 * @param {Measure} measure
 */
function standing(game, values, measure) {
  const order = bySeat(game);
  const figure = (/** @type {number} */ value) => (measure === "turns" ? value.toFixed(2) : percent(value));
  const odds = order.map((index) => html("p", {}, html("strong", {}, figure(values[index])), nameTag(game.players[index])));
  const shares = order.map((index, seat) => html("span", { "data-seat": seat, "--share": values[index] }));
  return [html("div", { class: "odds" }, ...odds), measure === "turns" ? "" : html("div", { class: "track tug" }, ...shares)];
}

/**
 * @param {Game} game
 * @param {Advice | null} advice
 * @param {Measure} measure
 */
function outlook({ players, current, forced }, advice, measure) {
  const isOpponent = !players[current].human && players.some(({ human }) => human);
  if (advice && !isOpponent) return choices(advice, measure);
  const note = isOpponent ? `${players[current].name} is playing.` : forced ? "The rules ask for another roll." : "A turn opens with a roll.";
  return html("p", { class: "muted" }, note);
}

/**
 * @param {Advice} advice
 * @param {Measure} measure
 */
function choices(advice, measure) {
  // Show enough digits to tell the two apart.
  const precisions = measure === "turns" ? [2, 3, 4] : [1, 2, 3];
  const digits = precisions.find((n) => amount(measure, advice.roll, n) !== amount(measure, advice.hold, n)) ?? precisions[0];
  const options = /** @type {const} */ (["roll", "hold"]).map((action) => {
    const isBest = action === advice.action;
    const label = html("span", {}, title(action), isBest ? " is best " : " ");
    const attributes = { class: isBest ? "choice best" : "choice", "data-action": action };
    return html("p", attributes, label, html("span", {}, amount(measure, advice[action], digits)));
  });
  return html("div", { class: "choices" }, ...options);
}

/**
 * @param {Game} game
 * @param {Decision} decision
 * @param {Measure} measure
 */
function verdict(game, decision, measure) {
  const what = `${game.players[decision.player].name} ${decisionInWords(decision)}`;
  if (!decision.cost) return html("p", { class: "verdict" }, `${what}: the best play.`);
  const better = decision.action === "roll" ? "Holding" : "Rolling";
  return html("p", { class: "verdict wrong" }, `${what}. ${better} was better, by ${amount(measure, decision.cost)}.`);
}
