// The map of best play: loads it, and follows the pointer, the keys and the scores that are typed.

/** @import { BestPlay, Game, Place, Typed } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { find, html, replace, set } from "./dom.js";
import { blame, clearErrors, clearFieldError, explain, showFieldError, showNotes } from "./errors.js";
import { isSame } from "./fields.js";
import { fileNotes } from "./files.js";
import { detail, tip } from "./map-detail.js";
import { paint } from "./map-paint.js";
import { chosenRules, moveRulesTo } from "./rules.js";
import { load as loadStored, store } from "./storage.js";
import { rulesInWords } from "./words.js";
import { isSuperseded, resumable, resume, resumeButton } from "./work.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const canvas = find("map-canvas", HTMLCanvasElement);
const tooltip = find("map-tip", HTMLElement);
const slicing = find("slicing", HTMLInputElement);
const slice = find("slice", HTMLInputElement);
const solo = find("map-solo", HTMLInputElement);
const form = find("map-form", HTMLFormElement);
const boxes = { row: find("map-score", HTMLInputElement), column: find("map-opponent", HTMLInputElement) };

/** @type {BestPlay | null} */
let map = null;
/** The cell that is kept while the pointer roams. @type {Place} */
let chosen = { row: 0, column: 0 };
/** The game whose rules and scores are shown, in place of the form's rules. @type {Game | undefined} */
let game;
/** The form's rules when the map was asked for. @type {Typed} */
let asked = {};

/** Where the user last looked. It holds both a score of the opponent and a turn total, so that playing alone loses neither. */
let spot = { score: 0, opponent: 0, turn: 0 };

/** A game's map keeps its place until the next move, and then follows the game. */
const subject = () => (game ? `${game.id}:${game.version}` : "form");
const storageKey = () => (game ? "map:game" : "map:form");

function keepPlace() {
  store(storageKey(), { subject: subject(), ...spot, solo: solo.checked, slicing: slicing.checked, slice: slice.value });
}

function restorePlace() {
  const stored = loadStored(storageKey());
  const kept = stored?.subject === subject() ? stored : { ...(game && standpoint(game)), solo: game?.players.length === 1 };
  spot = { score: Number(kept.score) || 0, opponent: Number(kept.opponent) || 0, turn: Number(kept.turn) || 0 };
  [solo.checked, slicing.checked] = [kept.solo === true, stored?.slicing === true];
  // The map that is about to be drawn sets the slider's real end.
  slice.value = slice.max = String(stored?.slice ?? slice.defaultValue);
}

/** @param {Game} [of] */
export function showMap(of) {
  game = of;
  moveRulesTo("map-rules-place");
  form.hidden = game !== undefined;
  const other = find("map-other", HTMLAnchorElement);
  other.hidden = !game;
  other.href = link({ game: game?.id, view: "map", rules: "form" });
  restorePlace();
  load();
}

/** An outcome table may be too long to store, and its start tells it from others well enough. */
const workKey = () => `map:${solo.checked}:${game?.id ?? JSON.stringify(chosenRules()).slice(0, 200)}`;

/** @type {(of: Game) => Typed} */
const rulesOf = ({ rules, goal, sides, bust, must_roll_doubles, table }) => ({ rules, goal, sides, bust, must_roll_doubles, table });

async function load() {
  asked = game ? rulesOf(game) : chosenRules();
  const [key, notes] = [workKey(), fileNotes(form)];
  clearErrors();
  present(null);
  try {
    const answer = await resumable(key, find("map-work", HTMLElement), "Working out best play…", (watch, solve) =>
      api.map({ ...asked, solo: solo.checked, solve }, watch),
    );
    draw({ ...answer, notes: [...(answer.notes ?? []), ...notes] });
  } catch (error) {
    if (isSuperseded(error)) return;
    if (!game && blame(error, form)) return present(null, "There is no map for these rules.");
    const isFinal = error instanceof api.Refusal && error.status === 400;
    present(null, explain(error), " ", isFinal ? "" : resumeButton(key, "Try again", load));
  }
}

function markOutOfDate() {
  find("map-out-of-date", HTMLElement).hidden = game !== undefined || isSame(asked, chosenRules());
}

/**
 * Whose side the map is seen from: the person's, if only one plays. A winner stands where the last turn began.
 * @param {Game} shown
 */
function standpoint({ players, current, winner, log, turn }) {
  const people = [...players.keys()].filter((index) => players[index].human);
  const own = people.length === 1 ? people[0] : current;
  const scores = players.map(({ score }, index) => (index === winner ? score - (log.at(-1)?.points ?? 0) : score));
  const opponent = Math.max(0, ...scores.filter((_, index) => index !== own));
  const note = `“You” are ${players[own].name}.${players.length > 2 && !solo.checked ? " This map is for two, so it sets you against the highest of the other scores." : ""}`;
  return { note, score: scores[own], opponent, turn: own === current && winner === null ? turn : 0 };
}

/** @param {BestPlay} answer */
function draw(answer) {
  const { scores, goal, last_turns } = answer;
  const notes = [game && standpoint(game).note, scores.length < goal && `Scores are shown in steps of ${scores[1]}.`];
  present(answer, notes.filter(Boolean).join(" "));
  slice.max = String(last_turns[0]);
  for (const axis of ["x-ticks", "y-ticks"]) find(axis, HTMLElement).replaceChildren(...ticks(scores));
  repaint();
  mark({ row: indexOf(spot.score), column: indexOf(spot[across()]) });
}

/**
 * @param {BestPlay | null} shown
 * @param {...(Node | string)} note
 */
function present(shown, ...note) {
  map = shown;
  const isSolo = map?.measure === "turns";
  find("map-rules", HTMLElement).textContent = map ? `${rulesInWords(map)} · ${isSolo ? "alone" : "two players"}` : "";
  replace(find("map-note", HTMLElement), ...note);
  showNotes(find("map-notes", HTMLElement), map?.notes ?? []);
  for (const part of ["plot", "map-cell", "map-legend"]) find(part, HTMLElement).hidden = !map;
  for (const label of ["map-across", "map-across-field"]) find(label, HTMLElement).textContent = isSolo ? "Turn total" : "Opponent’s score";
  find("map-slice", HTMLElement).hidden = isSolo;
  markOutOfDate();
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

/** @param {number} score */
const indexOf = (score) => (map?.scores.filter((start) => start <= score).length ?? 1) - 1;

/**
 * Moves `marker` to the cell nearest to `place`, and returns that cell.
 * @param {HTMLElement} marker
 * @param {Place} place
 * @param {BestPlay} shown
 */
function moveTo(marker, place, { scores: { length } }) {
  const [row, column] = [place.row, place.column].map((index) => Math.min(length - 1, Math.max(0, Math.floor(index))));
  set(marker, { "--x": (column + 0.5) / length, "--y": (row + 0.5) / length });
  marker.classList.toggle("below", row > 0.7 * length);
  return { row, column };
}

const across = () => (map?.measure === "turns" ? "turn" : "opponent");

/** As `mark`, for the user's own choice, which is kept. @type {typeof mark} */
function choose(place, typing) {
  if (!map) return;
  mark(place, typing);
  spot = { ...spot, score: map.scores[chosen.row], [across()]: map.scores[chosen.column] };
  keepPlace();
}

/**
 * @param {Place} place
 * @param {HTMLInputElement} [typing] A box to leave as it is being typed.
 */
function mark(place, typing) {
  if (!map) return;
  // The boxes are about to say what is shown.
  clearFieldError();
  chosen = moveTo(find("map-cursor", HTMLElement), place, map);
  if (typing !== boxes.row) boxes.row.value = String(map.scores[chosen.row]);
  if (typing !== boxes.column) boxes.column.value = String(map.scores[chosen.column]);
  find("map-detail", HTMLElement).replaceChildren(...detail(map, chosen));
}

/** @param {PointerEvent} event */
function point({ clientX, clientY, buttons }) {
  if (!map) return;
  const size = map.scores.length;
  const box = canvas.getBoundingClientRect();
  const place = moveTo(tooltip, { row: ((box.bottom - clientY) / box.height) * size, column: ((clientX - box.left) / box.width) * size }, map);
  tooltip.replaceChildren(...tip(map, place));
  tooltip.hidden = false;
  if (buttons) choose(place);
}

canvas.addEventListener("pointermove", point);
canvas.addEventListener("pointerdown", point);
canvas.addEventListener("pointerleave", () => (tooltip.hidden = true));
canvas.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const stride = event.shiftKey ? 10 : 1;
  choose({ row: chosen.row + stride * arrow[0], column: chosen.column + stride * arrow[1] });
});
for (const [axis, box] of Object.entries(boxes)) {
  box.addEventListener("input", () => {
    const text = box.value.trim();
    if (!map || !text) return;
    if (/^\d+$/.test(text) && Number(text) < map.goal) choose({ ...chosen, [axis]: indexOf(Number(text)) }, box);
    else showFieldError(box, `The map has the whole scores from 0 to ${map.goal - 1}, not ${text}`);
  });
}
form.addEventListener("submit", (event) => {
  event.preventDefault();
  resume(workKey());
  load();
});
for (const event of ["input", "change"]) form.addEventListener(event, markOutOfDate);
solo.addEventListener("change", load);
slicing.addEventListener("change", repaint);
slice.addEventListener("input", repaint);
for (const control of [solo, slicing, slice]) control.addEventListener("change", keepPlace);
