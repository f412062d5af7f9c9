// The charts of the Study view: two axes, and marks between them.

import { svg } from "./dom.js";

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number} low
 * @property {number} high
 * @property {number[]} ticks
 * @property {(value: number) => string} format
 */
/** @typedef {(value: number) => number} Scale */

const MARGIN = { left: 56, right: 22, top: 22, bottom: 44 };

/**
 * An axis that spans `values`, with ticks at round numbers.
 * @param {string} title
 * @param {number[]} values
 * @param {{isWhole?: boolean, isShare?: boolean}} kind Whole numbers have half a unit of room at each end, for a bar.
 * @returns {Axis}
 */
export function axis(title, values, { isWhole = false, isShare = false } = {}) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((most - least || most || 1) / 6, isWhole ? 1 : 1e-9);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = isWhole ? [Math.ceil(least / step), Math.floor(most / step)] : [Math.floor(least / step), Math.ceil(most / step)];
  const ticks = Array.from({ length: Math.max(last - first, isWhole ? 0 : 1) + 1 }, (_, index) => (first + index) * step);
  const [low, high] = isWhole ? [least - 0.5, most + 0.5] : [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} value */
  const short = (value) => (Math.abs(value) < 1e6 ? String(Number(value.toPrecision(9))) : value.toExponential(1));
  return { title, low, high, ticks, format: isShare ? (value) => `${short(value * 100)}%` : short };
}

/**
 * @param {number} width
 * @param {Axis} across
 * @param {Axis} up
 * @param {(x: Scale, y: Scale) => SVGElement[]} marks
 * @param {number} tallest
 */
export function plot(width, across, up, marks, tallest = 360) {
  const height = Math.min(tallest, Math.max(250, width * 0.5));
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const x = scale(across, left, right);
  const y = scale(up, bottom, top);
  const rules = up.ticks.flatMap((tick) => [
    svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
    label(left - 7, y(tick) + 4, up.format(tick), "end"),
  ]);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Chart: ${up.title}, by ${across.title.toLowerCase()}` },
    ...rules,
    ...across.ticks.map((tick) => label(x(tick), bottom + 17, across.format(tick))),
    svg("text", { class: "title", x: (left + right) / 2, y: height - 5, "text-anchor": "middle" }, across.title),
    svg("text", { class: "title", transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)`, "text-anchor": "middle" }, up.title),
    ...marks(x, y),
  );
}

/** @type {(axis: Axis, from: number, to: number) => Scale} */
const scale = ({ low, high }, from, to) => (value) => from + ((to - from) * (value - low)) / (high - low);

/** @type {(x: number, y: number, text: string, anchor?: string) => SVGElement} */
const label = (x, y, text, anchor = "middle") => svg("text", { x, y, "text-anchor": anchor }, text);

/** @type {(x: number, y: number, text: string, anchor?: string) => SVGElement} */
export const callout = (x, y, text, anchor = "middle") => svg("text", { class: "callout", x, y, "text-anchor": anchor }, text);

/** @type {(x: number, y: number, note: string, kind?: string) => SVGElement} */
export const dot = (x, y, note, kind = "") => svg("circle", { class: `dot ${kind}`, cx: x, cy: y, r: kind ? 6 : 3 }, svg("title", {}, note));

/**
 * Labelled bars, one below another.
 * @param {number} width
 * @param {string} title
 * @param {{name: string, share: number, figure: string, kind: string}[]} bars
 */
export function ranking(width, title, bars) {
  const [left, room, pitch] = [100, width - 160, 38];
  const longest = Math.max(...bars.map(({ share }) => share));
  const rows = bars.flatMap(({ name, share, figure, kind }, index) => {
    const [length, middle] = [(room * share) / longest, pitch * (index + 0.5)];
    return [
      callout(left - 8, middle + 4, name, "end"),
      svg("rect", { class: `bar ${kind}`, x: left, y: middle - 13, width: length, height: 26, rx: 4 }),
      callout(left + length + 7, middle + 4, figure, "start"),
    ];
  });
  const height = pitch * bars.length + 24;
  const caption = svg("text", { class: "title", x: left, y: height - 5 }, title);
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Chart: ${title}` }, ...rows, caption);
}
