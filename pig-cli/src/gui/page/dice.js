// Draws a roll: pips up to six sides, a numbered solid past that, a coin, or a row of a table.

/** @import { Rules } from "./types.js" */
import { svg } from "./dom.js";
import { isCoin, isTable } from "./words.js";

/** For each face, its pips on a grid of three by three, in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {HTMLElement} tray
 * @param {Rules} rules
 * @param {number[]} faces A 0 draws a blank.
 * @param {string} result The outcome of a table's row, such as `5 again`.
 */
export function drawDice(tray, rules, faces, result = "?") {
  const draw = isTable(rules) ? () => token(result) : isCoin(rules) ? coin : rules.sides < PIPS.length ? cube : solid;
  const attributes = { viewBox: "0 0 100 100", class: isCoin(rules) ? "coin" : "die", "aria-hidden": true };
  tray.replaceChildren(...faces.map((face) => svg("svg", attributes, ...draw(face))));
}

/**
 * A shape with a darker edge below it.
 * @param {string} d
 */
function body(d) {
  return [svg("path", { class: "edge", d, transform: "translate(0 5)" }), svg("path", { class: "face", d })];
}

/** @type {(cx: number, cy: number, r: number) => SVGElement} */
const dot = (cx, cy, r) => svg("circle", { class: "mark", cx, cy, r });

/** @param {number} face */
function cube(face) {
  const pips = PIPS[face].map((at) => dot(27 + 23 * (at % 3), 25 + 23 * Math.floor(at / 3), face === 1 ? 12 : 8.2));
  return [...body("M23 6h54a15 15 0 0 1 15 15v54a15 15 0 0 1-15 15H23A15 15 0 0 1 8 75V21A15 15 0 0 1 23 6z"), ...pips];
}

/** @param {string} text */
function lettering(text) {
  const size = Math.min(40, 90 / Math.max(1, text.length));
  return svg("text", { class: "mark", x: 50, y: 48 + size * 0.36, "font-size": size }, text);
}

/** @param {string} result */
function token(result) {
  return [...body("M32 6h36l24 24v36L68 90H32L8 66V30z"), lettering(result.split(" ")[0])];
}

/** @param {number} face */
function solid(face) {
  return [
    ...body("M50 2l40 23v46L50 94 10 71V25z"),
    svg("path", { class: "facets", d: "M50 14l30 17v34L50 82 20 65V31zM50 14V0M80 31l12-7M80 65l12 7M50 82v14M20 65L8 72M20 31L8 24" }),
    lettering(face ? String(face) : ""),
  ];
}

/** @param {number} face */
function coin(face) {
  const tail = [svg("path", { class: "stroke", d: "M27 62c12 4 33-1 33-17 0-12-17-12-17 0 0 14 24 16 30-9M73 36l-7 3M73 36l3 7" })];
  const head = [
    svg("path", { class: "stroke", d: "M31 39c-4-5-4-11-2-14 5-1 10 1 13 5M69 39c4-5 4-11 2-14-5-1-10 1-13 5" }),
    svg("circle", { class: "stroke", cx: 50, cy: 50, r: 22 }),
    svg("rect", { class: "stroke", x: 39, y: 50, width: 22, height: 14, rx: 7 }),
    ...[dot(41, 43, 2.6), dot(59, 43, 2.6), dot(46.5, 57, 1.8), dot(53.5, 57, 1.8)],
  ];
  const rim = svg("circle", { class: "facets", cx: 50, cy: 48, r: 40 });
  return [...body("M7 48a43 43 0 1 0 86 0 43 43 0 1 0-86 0"), rim, ...[[], tail, head][face]];
}
