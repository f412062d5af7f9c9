// How the game went, luck against skill, and each player's mistakes.

/** @import { Decision, Game, Measure, Player, Review } from "./types.js" */
import { chart } from "./chart.js";
import { find, html, replace, set } from "./dom.js";
import { ledger } from "./ledger.js";
import { showLog } from "./log.js";
import { bySeat, nameTag } from "./seats.js";
import { MARKS, amount, count, decisionInWords, title } from "./words.js";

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
  find("close-review", HTMLElement).hidden = game.winner !== null;
  if (!isSameGame) hideReview(game);
}

/** @param {Game} game */
export function hideReview(game) {
  panel.hidden = true;
  showLog(game, []);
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
  showLog(game, review.mistakes);
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function report(game, review) {
  const peopleFirst = bySeat(game).sort((a, b) => Number(game.players[b].human) - Number(game.players[a].human));
  // Each mistake goes to whoever made it, who may since have left the seat.
  const lists = peopleFirst.flatMap((player) => {
    const made = review.mistakes.filter((mistake) => mistake.player === player).sort((a, b) => b.cost - a.cost);
    const names = new Set([game.players[player].name, ...made.map(({ name }) => name)]);
    return [...names].map((name) => ({ who: { ...game.players[player], name }, mistakes: made.filter((mistake) => mistake.name === name) }));
  });
  const numbered = lists.flatMap(({ mistakes }) => mistakes.slice(0, NUMBERED));
  return [
    chart(game, review, peopleFirst[0], numbered),
    ...lists.flatMap(({ who, mistakes }) => mistakesOf(game, who, mistakes, numbered, review.measure)),
    ...ledger(game, review),
  ];
}

/**
 * @param {Game} game
 * @param {Player} player
 * @param {Decision[]} mistakes The costliest first.
 * @param {Decision[]} numbered
 * @param {Measure} measure
 */
function mistakesOf(game, player, mistakes, numbered, measure) {
  const kinds = Object.keys(MARKS).map((kind) => ({ kind, made: mistakes.filter(({ severity }) => severity === kind).length }));
  const tally = new Intl.ListFormat("en-GB").format(kinds.filter(({ made }) => made).map(({ kind, made }) => count(made, kind)));
  const heading = html("h3", {}, nameTag(player), ` made ${tally || "no mistakes"}`);
  /** @param {Decision[]} some */
  const list = (some) => html("ol", { class: "mistakes", "data-seat": player.seat }, ...some.map((one) => entry(game, one, numbered.indexOf(one) + 1, measure)));
  const rest = mistakes.slice(NUMBERED);
  const fold = rest.length ? html("details", {}, html("summary", {}, `Show all ${mistakes.length}`), list(rest)) : "";
  return [heading, mistakes.length ? list(mistakes.slice(0, NUMBERED)) : "", fold];
}

/**
 * A button that shows a mistake's position on the table.
 * @param {Game} game
 * @param {Decision} mistake
 * @param {number} number Its number on the chart, or 0.
 * @param {Measure} measure
 */
function entry(game, mistake, number, measure) {
  const severity = mistake.severity ?? "";
  const button = html(
    "button",
    { class: "mistake", type: "button", "data-move": mistake.move },
    number ? html("span", { class: "token" }, String(number)) : html("span"),
    html("span", {}, html("strong", { class: "severity", "data-severity": severity }, title(severity)), ` ${decisionInWords(game, mistake)}`),
    html("strong", {}, html("span", { class: "spoken" }, "costing "), amount(measure, mistake.cost)),
  );
  return html("li", {}, button);
}
