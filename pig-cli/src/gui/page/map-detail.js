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
  const strip = all.map(({ action, from, to }) => html("span", { "data-action": action, "--share": to - from + 1 }));
  const lines = all.map((run) => html("li", { "data-action": run.action }, html("strong", {}, title(run.action)), ` ${span(run)}`));
  return [
    html("h2", {}, heading(map, place)),
    html("p", { class: "muted" }, worth(map, place)),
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
const heading = ({ scores, measure }, { row, column }) => `You ${scores[row]}, ${measure === "turns" ? "alone, turn total" : "opponent"} ${scores[column]}`;

/** @type {(map: BestPlay, place: Place) => string} */
function worth({ cells }, { row, column }) {
  const cell = cells[row].at(column);
  if (!cell) return "You have reached the goal.";
  if (cell.turns !== undefined) return `You need ${amount("turns", cell.turns)} on average, this one included, with the fastest play.`;
  return `You win ${percent(cell.chance ?? 0)} of the time from the start of your turn, if both sides play their best.`;
}

/** Alone, a row stops at the goal, and each of its cells has the same holds. @type {(map: BestPlay, place: Place) => Cell} */
export const cellAt = ({ cells }, { row, column }) => cells[row][column] ?? cells[row][0];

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
