// The live chance of winning, and the coach's advice.

/** @import { Advice, Coaching, Decision, Game } from "./types.js" */
import * as api from "./api.js";
import { find, html } from "./dom.js";
import { coachSwitch } from "./preferences.js";
import { bySeat, nameTag } from "./seats.js";
import { explain } from "./trouble.js";
import { decisionInWords, percent, title } from "./words.js";

const chancePanel = find("chance", HTMLElement);
const advicePanel = find("advice", HTMLElement);

/** @type {Game | null} */
let latest = null;
let isAsking = false;

/** @param {Game} game */
export async function showCoach(game) {
  if (game.id !== latest?.id) showNote("Working out best play…");
  latest = game;
  find("coaching", HTMLElement).hidden = game.winner !== null && !game.no_coach;
  find("coach-field", HTMLElement).hidden = game.no_coach !== null;
  if (game.no_coach) return showNote(explain(game.no_coach));
  // One request at a time, or they would pile up behind a long solve.
  if (isAsking) return;
  isAsking = true;
  try {
    const coaching = await api.coach(game);
    if (latest === game && coaching.version === game.version) show(game, coaching);
  } catch (error) {
    if (latest === game) showNote(explain(error));
  }
  isAsking = false;
  if (latest !== game) await showCoach(latest);
}

/** @param {string} note */
function showNote(note) {
  chancePanel.replaceChildren(html("p", { class: "muted" }, note));
  advicePanel.replaceChildren();
}

/**
 * @param {Game} game
 * @param {Coaching} coaching
 */
function show(game, { chances, advice, last }) {
  const order = bySeat(game);
  const odds = order.map((index) => html("p", {}, html("strong", {}, percent(chances[index])), nameTag(game.players[index])));
  const shares = order.map((index, seat) => html("span", { "data-seat": seat, "--share": chances[index] }));
  chancePanel.replaceChildren(html("div", { class: "odds" }, ...odds), html("div", { class: "track tug" }, ...shares));

  if (!coachSwitch.checked) return advicePanel.replaceChildren();
  const { human, name } = game.players[game.current];
  const waiting = html("p", { class: "muted" }, human ? "A turn opens with a roll." : `${name} is playing.`);
  advicePanel.replaceChildren(advice && human ? choices(advice) : waiting, last ? verdict(game, last) : "");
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
