// “One turn”: the exact chances, and real turns whose histogram grows towards them.

/** @import { Finding, Sample, TurnPoints, Typed } from "./types.js" */
import * as api from "./api.js";
import { find, svg } from "./dom.js";
import { showNotice } from "./errors.js";
import { axis, callout, plot } from "./plot.js";
import { withReadout } from "./readout.js";
import { count, grouped, isLost, percent, rollInWords } from "./words.js";
import { watched } from "./work.js";

/** Turns are added in this many steps, so many milliseconds apart. */
const [FRAMES, FRAME_TIME] = [40, 40];
/** The slider's usual end, and the most rolls of a turn that are listed. */
const [MAX_HOLD, MAX_ROLLS] = [50, 20];
/** Leaves room for the controls on a laptop. */
const CHART_HEIGHT = 280;

const panel = find("experiment", HTMLElement);
const slider = find("hold-slider", HTMLInputElement);
const holdValue = find("hold-value", HTMLElement);
const predictFields = find("predict-fields", HTMLElement);
const predicting = find("predicting", HTMLInputElement);
const prediction = find("prediction", HTMLInputElement);
const reveal = find("reveal", HTMLElement);
const report = find("played", HTMLElement);

/** @typedef {{answer: TurnPoints, question: Typed, times: Map<number, number>, turns: number, total: number, isRevealed: boolean}} Trial */
/** @type {Trial | undefined} */
let trial;
/** Shows the trial again. */
let refresh = () => {};

/**
 * @param {() => void} redraw
 * @param {(strategy: string) => void} ask Runs the study for another strategy.
 */
export function buildExperiment(redraw, ask) {
  refresh = redraw;
  for (const button of panel.querySelectorAll("button")) {
    if (button.value) button.addEventListener("click", () => play(Number(button.value)));
  }
  slider.addEventListener("input", () => {
    holdValue.textContent = slider.value;
    ask(`hold:${slider.value}`);
  });
  find("start-over", HTMLElement).addEventListener("click", startOver);
  reveal.addEventListener("click", () => {
    if (trial) trial.isRevealed = true;
    prediction.focus({ preventScroll: true });
    refresh();
  });
  predicting.addEventListener("change", startOver);
  prediction.addEventListener("input", refresh);
}

/** @type {(answer: TurnPoints, question: Typed) => Trial} */
function begin(answer, question) {
  report.textContent = "";
  return (trial = { answer, question, times: new Map(), turns: 0, total: 0, isRevealed: false });
}

function startOver() {
  if (trial) begin(trial.answer, trial.question);
  refresh();
}

const isHidden = () => predicting.checked && !trial?.isRevealed;

/** The average that was predicted, if it is a number. */
function predicted() {
  const text = prediction.value.trim().replace(",", ".");
  return predicting.checked && /^\d*\.?\d+$/.test(text) ? Number(text) : null;
}

/** Presses take their turn, so that each one counts. */
let playing = Promise.resolve();

/** @param {number} turns */
function play(turns) {
  const own = trial;
  playing = playing.then(() => (own && own === trial ? addTurns(own, turns) : undefined)).catch(showNotice);
}

/**
 * @param {Trial} own
 * @param {number} turns
 */
async function addTurns(own, turns) {
  /** @type {Sample} */
  const { points, last } = await watched(panel, "Playing…", (watch) => api.study("sample", { ...own.question, turns }, watch));
  const frames = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : Math.min(FRAMES, turns);
  for (let frame = 1, done = 0; frame <= frames && own === trial; frame++) {
    // Slowly at first, while each turn still changes the picture.
    for (const end = Math.max(frame, Math.round(turns * (frame / frames) ** 2)); done < end; done++) {
      own.times.set(points[done], (own.times.get(points[done]) ?? 0) + 1);
      own.total += points[done];
      own.turns += 1;
    }
    refresh();
    if (frame < frames) await new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
  }
  if (own !== trial) return;
  const rolls = last.rolls.map((_, index) => rollInWords(own.answer, last, index));
  const listed = `${rolls.length > MAX_ROLLS ? "…, " : ""}${rolls.slice(-MAX_ROLLS).join(", ")}`;
  report.textContent =
    `${count(own.turns, "turn")} banked ${(own.total / own.turns).toFixed(2)} points on average, and nothing ${count(own.times.get(0) ?? 0, "time")}. ` +
    `The last went ${listed}, and banked ${isLost(last) ? "nothing" : last.points}.`;
}

/** @type {(answer: TurnPoints, question: Typed) => Finding} */
export function oneTurn(answer, question) {
  const own = begin(answer, question);
  const { strategy, mean, advice, caveat, rows, goal } = answer;
  const hold = strategy.match(/^hold:(\d+)$/)?.[1];
  slider.max = String(Math.max(Math.min(goal, MAX_HOLD), Number(hold ?? 0)));
  if (hold && document.activeElement !== slider) slider.value = hold;
  holdValue.textContent = hold ? slider.value : "…";

  const nothing = rows.find(({ points }) => points === 0)?.chance ?? 0;
  /** @param {number} points */
  const times = (points) => (trial ?? own).times.get(points) ?? 0;
  return {
    controls: panel,
    get sentence() {
      if (isHidden()) return `How many points will a turn of ${strategy} bank on average? Predict, then play some turns.`;
      return `A turn of ${strategy} banks ${mean.toFixed(2)} points on average${caveat}, and nothing ${percent(nothing)} of the time.`;
    },
    get notes() {
      const guess = predicted();
      const miss = guess === null ? [] : [`Your prediction of ${guess} is ${Math.abs(guess - mean).toFixed(2)} too ${guess < mean ? "low" : "high"}.`];
      return isHidden() ? [] : [...miss, advice];
    },
    chart: (width) => histogram(width, trial ?? own),
    get tables() {
      const hasPlayed = Boolean(trial?.turns);
      const table = {
        name: "turn",
        title: "The figures",
        rows: rows.map((row) => ({ strategy, ...row, ...(hasPlayed && { times: times(row.points) }) })),
        /** @type {Record<string, (row: any) => string>} */
        columns: { Points: ({ points }) => `${points}`, Chance: ({ chance }) => percent(chance, 2) },
      };
      if (hasPlayed) table.columns["Times played"] = (row) => grouped(row.times);
      return isHidden() ? [] : [table];
    },
  };
}

/**
 * The exact chances as bars, and the share of the turns played as narrower ones within them.
 * @param {number} width
 * @param {Trial} shown
 */
function histogram(width, { answer: { rows, mean }, times, turns }) {
  predictFields.hidden = !predicting.checked;
  const isExact = !isHidden();
  reveal.hidden = isExact;
  panel.classList.toggle("predicting", !isExact);
  const possible = rows.filter(({ chance }) => chance > 0);
  /** @param {number} points */
  const share = (points) => (times.get(points) ?? 0) / (turns || 1);
  const across = axis("Points banked", [0, possible.at(-1)?.points ?? 0], { isWhole: true });
  const heights = isExact ? possible.flatMap(({ points, chance }) => [chance, share(points)]) : [1];
  const up = axis("Share of turns", [0, ...heights], { isShare: true });
  const guess = predicted();
  const picture = plot(width, across, up, (x, y) => {
    /** @type {(kind: string, points: number, height: number, breadth: number) => SVGElement} */
    const bar = (kind, points, height, breadth) =>
      svg("rect", { class: kind, x: x(points - breadth / 2), y: y(height), width: Math.max(1, x(breadth) - x(0)), height: y(0) - y(height) });
    /** @type {(kind: string, at: number, text: string, drop: number) => SVGElement[]} */
    const line = (kind, at, text, drop) => [svg("line", { class: kind, x1: x(at), x2: x(at), y1: y(0), y2: y(up.high) + drop }), callout(x(at), y(up.high) + drop - 7, text)];
    const bars = possible.flatMap(({ points, chance }) => {
      const played = times.get(points) ?? 0;
      if (!isExact && !played) return [];
      const values = [isExact && `an exact chance of ${percent(chance, 2)}`, turns && `${grouped(played)} of ${count(turns, "turn")} (${percent(share(points))})`];
      const shapes = [isExact && bar("bar", points, chance, 0.9), played > 0 && bar("own", points, share(points), isExact ? 0.5 : 0.9)];
      return svg("g", {}, svg("title", {}, `${count(points, "point")}: ${values.filter(Boolean).join(", and ")}`), ...shapes.filter((shape) => shape !== false));
    });
    return [
      ...bars,
      ...(isExact ? line("exact", mean, `Average ${mean.toFixed(2)}`, 0) : []),
      ...(guess !== null && guess <= across.high ? line("guess", guess, `Predicted ${guess}`, 24) : []),
    ];
  }, CHART_HEIGHT);
  return withReadout(picture);
}
