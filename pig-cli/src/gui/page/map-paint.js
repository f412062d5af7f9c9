// Paints the map of best play, and gives the legend that explains it.

/** @import { BestPlay, Cell, Place } from "./types.js" */
import { html } from "./dom.js";
import { cellAt } from "./map-detail.js";

/** From light to dark, so the order survives colour blindness and a washed-out projector. */
const RAMP = [[255, 244, 205], [255, 196, 110], [243, 120, 98], [190, 52, 118], [104, 34, 122], [38, 20, 72]];
const ROLL = "#55bfae";
const HOLD = "#f0a93c";
const NO_CHOICE = "#8884";
const ROLLS_AGAIN = { colour: "#fffa", radius: 0.2, meaning: "From a higher total, rolls for the goal" };
const HOLDS_AGAIN = { colour: "#1f7bff", radius: 0.4, meaning: "Holds, rolls, and then holds again" };
/** Pixels across, at least. */
const RESOLUTION = 1400;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {BestPlay} map
 * @param {number | null} turn One turn total to show, or else where holding starts.
 * @returns {HTMLElement[]} The legend.
 */
export function paint(canvas, map, turn) {
  const size = map.scores.length;
  const side = Math.ceil(RESOLUTION / size);
  canvas.width = canvas.height = size * side;
  const pen = canvas.getContext("2d");
  if (!pen) return [];
  const isOverview = turn === null && map.measure === "chance";
  const scheme = isOverview ? overview(map) : choices(map, map.measure === "turns" ? null : turn);
  map.scores.forEach((_, row) => {
    map.scores.forEach((_score, column) => {
      const cell = cellAt(map, { row, column });
      const [x, y] = [column * side, (size - 1 - row) * side];
      pen.fillStyle = scheme.colour(cell, { row, column });
      pen.fillRect(x, y, side, side);
      const mark = isOverview && dot(cell, map.last_turns[row]);
      if (!mark) return;
      pen.fillStyle = mark.colour;
      pen.beginPath();
      pen.arc(x + side / 2, y + side / 2, mark.radius * side, 0, 2 * Math.PI);
      pen.fill();
    });
  });
  return scheme.legend;
}

/**
 * The mark for a cell where one hold value does not tell the whole story.
 * @param {Cell} cell
 * @param {number} lastTurn
 */
function dot({ holds }, lastTurn) {
  if (holds.length > 1) return HOLDS_AGAIN;
  return holds.length === 1 && holds[0][1] < lastTurn ? ROLLS_AGAIN : null;
}

/** @param {BestPlay} map */
function overview(map) {
  const starts = map.cells.flat().flatMap(({ holds }) => holds[0]?.[0] ?? []);
  const low = starts.reduce((a, b) => Math.min(a, b), Infinity);
  const high = starts.reduce((a, b) => Math.max(a, b), 0);
  const labels = [...new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(low + share * (high - low))))];
  const scale = [
    html("p", { class: "muted" }, "The turn total at which it first holds"),
    html("div", { class: "ramp", "--paint": `linear-gradient(90deg, ${RAMP.map((rgb) => `rgb(${rgb})`)})` }),
    html("p", { class: "ramp-labels muted" }, ...labels.map((label) => html("span", {}, `${label}`))),
    ...[HOLDS_AGAIN, ROLLS_AGAIN].map(({ colour, radius, meaning }) =>
      key(`radial-gradient(closest-side, ${colour} ${200 * radius}%, #0000 0) ${shade(0.4)}`, meaning),
    ),
  ];
  return {
    /** @param {Cell} cell */
    colour: ({ holds }) => (holds.length ? shade((holds[0][0] - low) / Math.max(1, high - low)) : ROLL),
    legend: [...(starts.length ? scale : []), key(ROLL, "Never holds: rolls for the goal")],
  };
}

/**
 * @param {BestPlay} map
 * @param {number | null} fixed One turn total, or else that of each column.
 */
function choices(map, fixed) {
  return {
    /** @type {(cell: Cell, place: Place) => string} */
    colour: ({ holds }, { row, column }) => {
      const turn = fixed ?? map.scores[column];
      if (turn > map.last_turns[row]) return NO_CHOICE;
      return holds.some(([from, to]) => from <= turn && turn <= to) ? HOLD : ROLL;
    },
    legend: [
      html("p", { class: "muted" }, fixed === null ? "Alone, to finish in the fewest turns" : `With a turn total of ${fixed}`),
      key(ROLL, "Rolls"),
      key(HOLD, "Holds"),
      key(NO_CHOICE, "Has already won"),
    ],
  };
}

/** @param {number} share From 0 to 1 along the ramp. */
function shade(share) {
  const at = share * (RAMP.length - 1);
  const [from, to] = [RAMP[Math.floor(at)], RAMP[Math.ceil(at)]];
  return `rgb(${from.map((part, index) => Math.round(part + (to[index] - part) * (at % 1)))})`;
}

/**
 * @param {string} background
 * @param {string} meaning
 */
function key(background, meaning) {
  return html("p", { class: "key" }, html("span", { "--paint": background }), meaning);
}
