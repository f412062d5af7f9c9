// The map of best play: loads it, and follows the pointer and the keys.

/** @import { BestPlay, Game, Place, Rules } from "./types.js" */
import * as api from "./api.js";
import { find, html, set } from "./dom.js";
import { detail, tip } from "./map-detail.js";
import { paint } from "./map-paint.js";
import { explain } from "./trouble.js";
import { rulesInWords } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const canvas = find("map-canvas", HTMLCanvasElement);
const tooltip = find("map-tip", HTMLElement);
const slicing = find("slicing", HTMLInputElement);
const slice = find("slice", HTMLInputElement);

/** @type {Rules | null} */
let wanted = null;
/** @type {BestPlay | null} */
let map = null;
/** @type {Place} */
let chosen = { row: 0, column: 0 };

/**
 * @param {Rules} rules
 * @param {Game} [game] A game whose scores to start from.
 */
export async function showMap(rules, game) {
  wanted = rules;
  find("map-rules", HTMLElement).textContent = `${rulesInWords(rules)} · two players`;
  present(null, "Working out best play…");
  const answer = await api.bestPlay(rules).catch(explain);
  if (wanted !== rules) return;
  if (typeof answer === "string") return present(null, answer);

  const { scores } = answer;
  present(answer, scores.length < rules.goal ? `Scores are shown in steps of ${scores[1]}.` : "");
  slice.max = String(answer.last_turns[0]);
  for (const axis of ["x-ticks", "y-ticks"]) find(axis, HTMLElement).replaceChildren(...ticks(scores));
  repaint();

  const others = game?.players.filter((_, index) => index !== game.current) ?? [];
  /** @param {number} score */
  const nearest = (score) => scores.findLastIndex((start) => start <= score);
  choose(nearest(game?.players[game.current].score ?? 0), nearest(Math.max(0, ...others.map(({ score }) => score))));
}

/**
 * @param {BestPlay | null} shown
 * @param {string} note
 */
function present(shown, note) {
  map = shown;
  find("map-note", HTMLElement).textContent = note;
  find("plot", HTMLElement).hidden = !map;
  find("map-side", HTMLElement).hidden = !map;
}

/** @param {number[]} scores */
function ticks(scores) {
  const every = [1, 2, 5, 10].find((step) => scores.length <= 10 * step) ?? 20;
  return scores.flatMap((score, index) => (index % every ? [] : html("span", { "--at": (index + 0.5) / scores.length }, `${score}`)));
}

function repaint() {
  slice.disabled = !slicing.checked;
  if (map) find("legend", HTMLElement).replaceChildren(...paint(canvas, map, slicing.checked ? slice.valueAsNumber : null));
}

/**
 * @param {number} row
 * @param {number} column
 */
function choose(row, column) {
  if (!map) return;
  const size = map.scores.length;
  /** @param {number} index */
  const within = (index) => Math.min(size - 1, Math.max(0, Math.floor(index)));
  chosen = { row: within(row), column: within(column) };
  const at = { "--x": (chosen.column + 0.5) / size, "--y": (chosen.row + 0.5) / size };
  set(find("map-cursor", HTMLElement), at);
  set(tooltip, at);
  tooltip.classList.toggle("below", chosen.row > 0.7 * size);
  tooltip.replaceChildren(...tip(map, chosen));
  find("map-detail", HTMLElement).replaceChildren(...detail(map, chosen));
}

/** @param {PointerEvent} event */
function point({ clientX, clientY }) {
  const size = map?.scores.length ?? 0;
  const box = canvas.getBoundingClientRect();
  choose(((box.bottom - clientY) / box.height) * size, ((clientX - box.left) / box.width) * size);
  tooltip.hidden = false;
}

canvas.addEventListener("pointermove", point);
canvas.addEventListener("pointerdown", point);
canvas.addEventListener("pointerleave", () => (tooltip.hidden = true));
canvas.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const stride = event.shiftKey ? 10 : 1;
  choose(chosen.row + stride * arrow[0], chosen.column + stride * arrow[1]);
});
slicing.addEventListener("change", repaint);
slice.addEventListener("input", repaint);
