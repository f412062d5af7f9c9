// Where each player stands, what the coach says of the last choice, and its hint for the next.

/** @import { Advice, Coaching, Decision, Game, Measure } from "./types.js" */
import { find, html, replace, set } from "./dom.js";
import { onKey } from "./moves.js";
import { alwaysHint, coachSwitch } from "./preferences.js";
import { bySeat, nameTag } from "./seats.js";
import { amount, decisionInWords, percent, title } from "./words.js";

const card = find("coaching", HTMLElement);
const chancePanel = find("chance", HTMLElement);
const advicePanel = find("advice", HTMLElement);
const verdictPanel = find("verdict", HTMLElement);
const assumption = find("assumption", HTMLElement);
const hintButton = find("hint", HTMLElement);

/** The position on the table and, once it has come, what the coach says of it. @type {{game: Game, coaching?: Coaching} | null} */
let position = null;
/** Whether a hint was asked for in that position. */
let isHinted = false;

/**
 * Lays the card out for a new position. Of a finished game there is only the last decision to speak of.
 * @param {Game} game
 * @param {boolean} isSameGame
 */
export function awaitCoaching(game, isSameGame) {
  if (!isSameGame) for (const part of [chancePanel, verdictPanel, assumption]) part.replaceChildren();
  isHinted &&= isSameGame && game.version === position?.game.version;
  position = { game };
  card.hidden = game.no_coach !== null;
  card.classList.toggle("over", game.winner !== null);
  set(chancePanel, { "aria-busy": true });
  showHint();
}

/** @param {...(Node | string)} note */
export function showCoachNote(...note) {
  set(chancePanel, { "aria-busy": false });
  replace(chancePanel, html("p", { class: "muted" }, ...note));
  for (const part of [verdictPanel, assumption]) part.replaceChildren();
}

/**
 * @param {Game} game
 * @param {Coaching} coaching
 */
export function showCoaching(game, coaching) {
  position = { game, coaching };
  showStanding(game, coaching);
  const { last, measure } = coaching;
  const said = html("div", {}, ...(last && coachSwitch.checked ? verdict(game, last, measure) : []));
  // A screen reader would hear it again at each of the computer's moves.
  if (said.textContent !== verdictPanel.textContent) verdictPanel.replaceChildren(...said.childNodes);
  showHint();
}

/**
 * Shows the advice for an earlier position.
 * @param {Game} earlier
 * @param {Coaching} coaching
 */
export function showLookBack(earlier, coaching) {
  position = null;
  card.classList.toggle("over", earlier.winner !== null);
  showStanding(earlier, coaching);
  verdictPanel.replaceChildren();
  advicePanel.replaceChildren(...(coaching.advice ? choices(coaching.advice, coaching.measure) : []));
}

function showHint() {
  if (!position) return;
  const { game, coaching } = position;
  const isOpponent = !game.players[game.current].human && game.players.some(({ human }) => human);
  const isWanted = !isOpponent && game.winner === null && (isHinted || (coachSwitch.checked && alwaysHint.checked));
  set(hintButton, { "aria-disabled": isOpponent });
  find("always-field", HTMLElement).hidden = !coachSwitch.checked || game.winner !== null || !(isHinted || alwaysHint.checked);
  if (!isWanted || !coaching) return advicePanel.replaceChildren();
  const note = game.forced ? "The rules ask for another roll." : "A turn opens with a roll.";
  advicePanel.replaceChildren(...(coaching.advice ? choices(coaching.advice, coaching.measure) : [html("p", { class: "muted" }, note)]));
}

function hint() {
  if (!position || card.hidden || hintButton.getAttribute("aria-disabled") === "true") return;
  isHinted = true;
  showHint();
  advicePanel.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Game} game
 * @param {Coaching} coaching
 */
function showStanding(game, { measure, values, caveat }) {
  const order = bySeat(game);
  const figure = (/** @type {number} */ value) => (measure === "turns" ? value.toFixed(2) : percent(value));
  const odds = order.map((index) => html("p", {}, html("strong", {}, figure(values[index])), nameTag(game.players[index])));
  const shares = order.map((index, seat) => html("span", { "data-seat": seat, "--share": values[index] }));
  const meaning = measure === "turns" ? "Turns to go on average, this one included, with the fastest play" : "Chance of winning, with best play from here on";
  const parts = [html("p", { class: "muted" }, meaning), html("div", { class: "odds" }, ...odds), measure === "turns" ? "" : html("div", { class: "track tug" }, ...shares)];
  set(chancePanel, { "aria-busy": false });
  replace(chancePanel, ...(game.winner === null ? parts : []));
  if (caveat && !assumption.firstChild) assumption.append(html("details", {}, html("summary", {}, "Approximate for three players"), caveat));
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
  return [html("div", { class: "choices" }, ...options), html("p", { class: "reason" }, advice.reason)];
}

/**
 * @param {Game} game
 * @param {Decision} decision
 * @param {Measure} measure
 */
function verdict(game, decision, measure) {
  const { name, severity, action, cost, reason } = decision;
  const better = severity ? ` ${action === "roll" ? "Holding" : "Rolling"} was better, by ${amount(measure, cost)}.` : "";
  const grade = html("strong", { class: "severity", "data-severity": severity ?? "none" }, title(severity ?? "best play"));
  // The turn total has moved on, and the reason must not pass for advice on the new one.
  const why = `At ${decision.turn}, ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`;
  return [html("p", {}, grade, ` ${name} ${decisionInWords(game, decision)}.${better}`), html("p", { class: "reason" }, why)];
}

hintButton.addEventListener("click", hint);
alwaysHint.addEventListener("change", () => {
  // The box stays in reach until the next move.
  isHinted = true;
  showHint();
});
onKey("?", hint);
onKey("c", () => coachSwitch.click());
