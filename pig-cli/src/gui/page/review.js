// How the game went, luck against skill, and each player's mistakes.

/** @import { Decision, Game, Measure, Player, Review } from "./types.js" */
import { chart } from "./chart.js";
import { find, html, replace, set } from "./dom.js";
import { ledger } from "./ledger.js";
import { bySeat, nameTag } from "./seats.js";
import { amount, count, decisionInWords } from "./words.js";

/** How many of each player's mistakes are numbered, and listed at first. */
const NUMBERED = 4;

const panel = find("review", HTMLElement);
const body = find("review-body", HTMLElement);

/**
 * Offers the review of a game in play. One that is open stays, marked busy, until that of the new position comes.
 * @param {Game} game
 * @param {boolean} isSameGame
 */
export function awaitReview(game, isSameGame) {
  find("review-now", HTMLElement).hidden = game.winner !== null || game.no_coach !== null || !game.log.length;
  set(body, { "aria-busy": true });
  if (!isSameGame) hideReview();
}

export function hideReview() {
  panel.hidden = true;
  body.replaceChildren();
}

/**
 * @param {Game} game
 * @param {Review} review
 */
export function showReview(game, review) {
  const unfolded = [...body.querySelectorAll("details[open] ol")].map((list) => list.getAttribute("data-seat"));
  find("review-title", HTMLElement).textContent = review.measure === "turns" ? "How the length of the game went" : "How the chance of winning went";
  replace(body, ...report(game, review));
  for (const seat of unfolded) body.querySelector(`details > [data-seat="${seat}"]`)?.parentElement?.setAttribute("open", "");
  set(body, { "aria-busy": false });
  panel.hidden = false;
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
    chart(game, review, peopleFirst[0], numbered),
    ...ledger(game, review),
    ...peopleFirst.flatMap((index, place) => mistakesOf(game.players[index], lists[place], numbered, review.measure)),
  ];
}

/**
 * @param {Player} player
 * @param {Decision[]} mistakes The costliest first.
 * @param {Decision[]} numbered
 * @param {Measure} measure
 */
function mistakesOf(player, mistakes, numbered, measure) {
  const heading = html("h3", {}, nameTag(player), ` made ${mistakes.length ? count(mistakes.length, "mistake") : "no mistakes"}`);
  /** @param {Decision[]} some */
  const list = (some) => html("ol", { class: "mistakes", "data-seat": player.seat }, ...some.map((one) => entry(one, numbered.indexOf(one) + 1, measure)));
  const rest = mistakes.slice(NUMBERED);
  const fold = rest.length ? html("details", {}, html("summary", {}, `Show all ${mistakes.length}`), list(rest)) : "";
  return [heading, mistakes.length ? list(mistakes.slice(0, NUMBERED)) : "", fold];
}

/**
 * @param {Decision} mistake
 * @param {number} number Its number on the chart, or 0.
 * @param {Measure} measure
 */
function entry(mistake, number, measure) {
  return html(
    "li",
    {},
    number ? html("span", { class: "token" }, String(number)) : html("span"),
    html("span", {}, `Move ${mistake.move + 1}: ${decisionInWords(mistake)}`),
    html("strong", {}, html("span", { class: "spoken" }, "costing "), amount(measure, mistake.cost)),
  );
}
