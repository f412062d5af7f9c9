// After the game: how the chance of winning went, luck against skill, and the mistakes.

/** @import { Decision, Game, Review } from "./types.js" */
import * as api from "./api.js";
import { chart } from "./chart.js";
import { find, html } from "./dom.js";
import { bySeat } from "./seats.js";
import { explain } from "./trouble.js";
import { count, decisionInWords, percent, signed } from "./words.js";

/** How many mistakes are numbered and listed. The chart marks the others with a dot. */
const LISTED = 5;
const panel = find("review", HTMLElement);
const body = find("review-body", HTMLElement);

/** @type {Game | null} */
let latest = null;

/** @param {Game} game */
export async function showReview(game) {
  latest = game;
  panel.hidden = game.winner === null || game.no_coach !== null;
  if (panel.hidden) return;
  body.replaceChildren(html("p", { class: "muted" }, "Reviewing the game…"));
  const parts = await api.review(game).then(
    (review) => report(game, review),
    (error) => [html("p", { class: "muted" }, explain(error))],
  );
  if (latest === game) body.replaceChildren(...parts);
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function report(game, review) {
  const { mistakes } = review;
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, LISTED);
  const summary = mistakes.length > worst.length ? `The costliest of ${mistakes.length} mistakes` : count(worst.length, "mistake");
  return [
    chart(game, review, worst),
    ledger(game, review),
    html("h3", { class: "muted" }, worst.length ? summary : "No mistakes: every decision was the best."),
    html("ol", { class: "mistakes" }, ...worst.map((mistake, rank) => mistakeEntry(game, mistake, rank))),
  ];
}

/**
 * Where each player's result came from. One side's bad luck or mistake is the other's gain, so each row adds up.
 * @param {Game} game
 * @param {Review} review
 */
function ledger(game, { chances, luck, cost }) {
  const heads = ["Player", "Start", "Luck", "Skill", "Result"].map((head) => html("th", { scope: "col" }, head));
  const rows = bySeat(game).map((index) => {
    const { seat, name } = game.players[index];
    const [start, result] = [chances[0], chances[chances.length - 1]].map((chance) => percent(index === 0 ? chance : 1 - chance));
    const figures = [start, signed(luck[index] - luck[1 - index]), signed(cost[1 - index] - cost[index]), result];
    const head = html("th", { scope: "row", class: "name", "data-seat": seat }, name);
    return html("tr", {}, head, ...figures.map((figure) => html("td", {}, figure)));
  });
  return html("table", { "aria-label": "Luck and skill" }, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows));
}

/**
 * @param {Game} game
 * @param {Decision} mistake
 * @param {number} rank
 */
function mistakeEntry(game, mistake, rank) {
  const player = game.players[mistake.player];
  return html(
    "li",
    { "data-seat": player.seat },
    html("span", { class: "token" }, String(rank + 1)),
    html("span", {}, player.name, ` ${decisionInWords(mistake)}`),
    html("strong", {}, html("span", { class: "spoken" }, "costing "), percent(mistake.cost, 2)),
  );
}
