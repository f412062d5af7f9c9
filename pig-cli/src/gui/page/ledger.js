// Where each player's result came from, in rows that add up.

/** @import { Game, Measure, Review } from "./types.js" */
import { html } from "./dom.js";
import { bySeat } from "./seats.js";

/** By the number of players. */
const MEANINGS = [
  "The figures are turns, so fewer is better. To the turns that the fastest play expects, the dice add or save some, and each mistake adds more.",
  "Luck is what both sides’ dice added to the chance of winning, beyond an average roll. Skill is what the other side’s mistakes gave, less what one’s own cost. Both are measured against best play.",
  "Luck is what a player’s own dice added to the chance of winning, beyond an average roll. Skill is what their own mistakes cost. Others is what the other players’ dice and choices did to it.",
];

/** Figures are whole numbers of their last digit. @type {Record<Measure, {scale: number, format: (units: number) => string}>} */
const UNITS = {
  chance: { scale: 1000, format: (units) => `${(units / 10).toFixed(units % 1000 ? 1 : 0)}%` },
  turns: { scale: 100, format: (units) => (units / 100).toFixed(units % 100 ? 2 : 0) },
};

/**
 * The table, and what its columns mean.
 * @param {Game} game
 * @param {Review} review
 */
export function ledger(game, { measure, values, cost, by_others }) {
  const { scale, format } = UNITS[measure];
  const signed = (/** @type {number} */ units) => (units < 0 ? "−" : units > 0 ? "+" : "") + format(Math.abs(units));
  const hasOthers = values.length > 2;
  const rows = bySeat(game).map((index) => {
    // Between two, one side's mistake is the other's gain.
    const gain = (values.length === 2 ? cost[1 - index] : 0) - cost[index];
    const parts = [values[index][0], measure === "turns" ? -gain : gain, hasOthers ? by_others[index] : 0, values[index].at(-1) ?? 0];
    const [start, skill, others, end] = parts.map((part) => Math.round(part * scale));
    // Luck takes up what rounding leaves over, so that the figures add up as they are shown.
    const changes = [end - start - skill - others, skill, ...(hasOthers ? [others] : [])];
    const { seat, name } = game.players[index];
    const cells = [format(start), ...changes.map(signed), format(end)].map((figure) => html("td", {}, figure));
    return html("tr", {}, html("th", { scope: "row", class: "name", "data-seat": seat }, name), ...cells);
  });
  const causes = measure === "turns" ? ["Expected", "Dice", "Lost to mistakes"] : ["Start", "Luck", "Skill"];
  const names = ["Player", ...causes, ...(hasOthers ? ["Others"] : []), game.winner === null ? "Now" : "Result"];
  const head = html("thead", {}, html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name))));
  return [html("table", { "aria-label": "Where the result came from" }, head, html("tbody", {}, ...rows)), html("p", { class: "muted" }, MEANINGS[values.length - 1])];
}
