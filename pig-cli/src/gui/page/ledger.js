// Where each player's result came from. One side's bad luck or mistake is the other's gain, so each row adds up.

/** @import { Game, Review } from "./types.js" */
import { html } from "./dom.js";
import { bySeat } from "./seats.js";

/** The figures are counted in tenths of a percentage point. */
const WHOLE = 1000;

/**
 * @param {Game} game
 * @param {Review} review
 */
export function ledger(game, { chances, cost }) {
  const [start, skill, end] = [chances[0], cost[1] - cost[0], chances[chances.length - 1]].map((share) => Math.round(share * WHOLE));
  // Luck takes up what rounding leaves over, so that the figures add up as they are shown.
  const luck = end - start - skill;
  const figures = [
    [plain(start), signed(luck), signed(skill), plain(end)],
    [plain(WHOLE - start), signed(-luck), signed(-skill), plain(WHOLE - end)],
  ];
  const heads = ["Player", "Start", "Luck", "Skill", game.winner === null ? "Now" : "Result"].map((head) => html("th", { scope: "col" }, head));
  const rows = bySeat(game).map((index) => {
    const { seat, name } = game.players[index];
    const head = html("th", { scope: "row", class: "name", "data-seat": seat }, name);
    return html("tr", {}, head, ...figures[index].map((figure) => html("td", {}, figure)));
  });
  return html("table", { "aria-label": "Luck and skill" }, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows));
}

/** @param {number} tenths */
const plain = (tenths) => `${(tenths / 10).toFixed(tenths % WHOLE ? 1 : 0)}%`;

/** @param {number} tenths */
const signed = (tenths) => (tenths < 0 ? "−" : tenths > 0 ? "+" : "") + plain(Math.abs(tenths));
