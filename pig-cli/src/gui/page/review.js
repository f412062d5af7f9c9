// How the chance of winning went, luck against skill, and each player's mistakes.

/** @import { Decision, Game, Player, Review } from "./types.js" */
import * as api from "./api.js";
import { chart } from "./chart.js";
import { find, html } from "./dom.js";
import { ledger } from "./ledger.js";
import { bySeat, nameTag } from "./seats.js";
import { explain } from "./errors.js";
import { count, decisionInWords, percent } from "./words.js";
import { isSuperseded, watched } from "./work.js";

/** How many of each player's mistakes are numbered, and listed at first. */
const NUMBERED = 4;
const MEANING =
  "Luck is what both sides’ dice added to the chance of winning, beyond an average roll. " +
  "Skill is what the other side’s mistakes gave, less what one’s own cost. Both are measured against best play.";

const panel = find("review", HTMLElement);
const body = find("review-body", HTMLElement);

/** @type {Game | null} */
let latest = null;

/**
 * Shows the review of a finished game, and offers that of a game in play.
 * @param {Game} game
 */
export function showReview(game) {
  latest = game;
  panel.hidden = game.winner === null || game.no_coach !== null;
  find("review-now", HTMLElement).hidden = game.winner !== null || game.no_coach !== null || !game.log.length;
  body.replaceChildren();
  if (!panel.hidden) fill(game);
}

/**
 * Goes to the review, or to the list of turns if the game can have none.
 * @param {Game} game
 */
export async function revealReview(game) {
  panel.hidden = game.no_coach !== null;
  if (!panel.hidden && !body.querySelector(".chart")) await fill(game);
  const target = panel.hidden ? find("log", HTMLElement) : panel;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

/** @param {Game} game */
async function fill(game) {
  const parts = await watched(body, "Reviewing the game…", (watch) => api.review(game, watch)).then(
    (review) => report(game, review),
    (error) => !isSuperseded(error) && [html("p", { class: "muted" }, explain(error))],
  );
  if (parts && latest === game) body.replaceChildren(...parts);
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function report(game, review) {
  const peopleFirst = bySeat(game).sort((a, b) => Number(game.players[b].human) - Number(game.players[a].human));
  const lists = peopleFirst.map((index) => review.mistakes.filter(({ player }) => player === index).sort((a, b) => b.cost - a.cost));
  const numbered = lists.flatMap((mistakes) => mistakes.slice(0, NUMBERED));
  return [
    chart(game, review, numbered),
    ledger(game, review),
    html("p", { class: "muted" }, MEANING),
    ...peopleFirst.flatMap((index, place) => mistakesOf(game.players[index], lists[place], numbered)),
  ];
}

/**
 * @param {Player} player
 * @param {Decision[]} mistakes The costliest first.
 * @param {Decision[]} numbered
 */
function mistakesOf(player, mistakes, numbered) {
  const heading = html("h3", {}, nameTag(player), ` made ${mistakes.length ? count(mistakes.length, "mistake") : "no mistakes"}`);
  /** @param {Decision[]} some */
  const list = (some) => html("ol", { class: "mistakes", "data-seat": player.seat }, ...some.map((one) => entry(one, numbered.indexOf(one) + 1)));
  const rest = mistakes.slice(NUMBERED);
  const fold = rest.length ? html("details", {}, html("summary", {}, `Show all ${mistakes.length}`), list(rest)) : "";
  return [heading, mistakes.length ? list(mistakes.slice(0, NUMBERED)) : "", fold];
}

/**
 * @param {Decision} mistake
 * @param {number} number Its number on the chart, or 0.
 */
function entry(mistake, number) {
  return html(
    "li",
    {},
    number ? html("span", { class: "token" }, String(number)) : html("span"),
    html("span", {}, `Move ${mistake.move + 1}: ${decisionInWords(mistake)}`),
    html("strong", {}, html("span", { class: "spoken" }, "costing "), percent(mistake.cost, 2)),
  );
}
