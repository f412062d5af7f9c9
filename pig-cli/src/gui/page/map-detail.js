// Best play at one pair of scores, for every turn total: it is not always one hold value.

/** @import { BestPlay, Cell, Place } from "./types.js" */
import { html } from "./dom.js";
import { amount, percent, title } from "./words.js";

/** @typedef {{action: "roll" | "hold", from: number, to: number}} Run */

/**
 * The panel beside the map.
 * @param {BestPlay} map
 * @param {Place} place
 */
export function detail(map, place) {
  const all = runs(map, place);
  const { chance = 0, turns } = cellAt(map, place);
  const worth = turns
    ? `You need ${amount("turns", turns)} on average, this one included, with the fastest play.`
    : `You win ${percent(chance)} of the time from the start of your turn, if both sides play their best.`;
  const strip = all.map(({ action, from, to }) => html("span", { "data-action": action, "--share": to - from + 1 }));
  const lines = all.map((run) => html("li", { "data-action": run.action }, html("strong", {}, title(run.action)), ` ${span(run)}`));
  return [
    html("h2", {}, heading(map, place)),
    html("p", { class: "muted" }, worth),
    html("div", { class: "strip", "aria-hidden": true }, ...strip),
    html("ul", { class: "runs", "aria-label": "By turn total" }, ...lines),
  ];
}

/**
 * The note beside the pointer.
 * @param {BestPlay} map
 * @param {Place} place
 */
export function tip(map, place) {
  const all = runs(map, place);
  const holds = all.some(({ action }) => action === "hold");
  const lines = holds ? all.map((run) => `${title(run.action)} ${span(run)}`) : ["Roll for the goal"];
  return [html("strong", {}, heading(map, place)), lines.join("\n")];
}

/** @type {(map: BestPlay, place: Place) => string} */
const heading = ({ scores, measure }, { row, column }) => `You ${scores[row]}, ${measure === "turns" ? "alone" : `opponent ${scores[column]}`}`;

/** Alone, a column is a turn total, and the row's one cell has them all. @type {(map: BestPlay, place: Place) => Cell} */
export const cellAt = ({ cells, measure }, { row, column }) => cells[row][measure === "turns" ? 0 : column];

/** @param {Run} run */
const span = ({ from, to }) => (from === to ? `at ${from}` : `from ${from} to ${to}`);

/**
 * Every turn total that leaves a choice, in runs of one action.
 * @param {BestPlay} map
 * @param {Place} place
 */
function runs(map, place) {
  /** @type {Run[]} */
  const all = [];
  let next = 1;
  for (const [from, to] of cellAt(map, place).holds) {
    all.push({ action: "roll", from: next, to: from - 1 }, { action: "hold", from, to });
    next = to + 1;
  }
  all.push({ action: "roll", from: next, to: map.last_turns[place.row] });
  return all.filter(({ from, to }) => from <= to);
}
