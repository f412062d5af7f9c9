// What “Grade your own” found: where a strategy loses, and how it compares with the tries before it.

/** @import { DataTable, Finding, Grade, Typed } from "./types.js" */
import { find, html, svg } from "./dom.js";
import { ranking } from "./plot.js";
import { withReadout } from "./readout.js";
import { loadList, store } from "./storage.js";
import { grouped, percent } from "./words.js";

/** @typedef {{rules: string, name: string, win_rate: number}} Try */

const [TRIES_SHOWN, TRIES_KEPT] = [5, 50];
/** The least width at which the two charts stand side by side, and the room between them. */
const [WIDE, GAP] = [640, 24];

/** @param {number} share */
const smallPercent = (share) => (share < 1e-8 ? percent(share, 6) : `${Number((100 * share).toPrecision(2))}%`);

/** @type {Omit<DataTable, "rows">} */
const MISTAKES = {
  name: "mistakes",
  title: "The costliest positions",
  key: "Cost is the chance of winning that is given up each time. Times how often that happens, it is the loss.",
  columns: {
    "Its score": ({ score }) => `${score}`,
    Opponent: ({ opponent }) => `${opponent}`,
    Choice: ({ action, turn }) => `${action}s on ${turn}`,
    Loss: ({ loss }) => smallPercent(loss),
    Cost: ({ cost }) => smallPercent(cost),
    "How often": ({ per_game }) => (per_game > 0.5 ? `${per_game.toFixed(1)} a game` : `1 game in ${grouped(Math.round(1 / per_game))}`),
  },
};

/** @type {Omit<DataTable, "rows">} */
const LOSSES = {
  name: "losses",
  title: "The loss by kind",
  columns: { "Wrong choice": (row) => row.action, Stage: (row) => row.stage, Standing: (row) => row.standing, Loss: (row) => percent(row.loss, 2) },
};

/** @type {(answer: Grade, question: Typed) => Finding} */
export function grade(answer, { pasted }) {
  const { win_rate, exploitability, filled, verdict, losses, others, mistakes } = answer;
  const file = pasted && find("pasted", HTMLElement).dataset.file;
  const strategy = file ? `${answer.strategy} from ${file}` : answer.strategy;
  const name = strategy.replace(/^when:/, "") + (answer.fill ? `, filled with ${answer.fill}` : "");
  keepTry({ rules: `${answer.summary} ${answer.checksum ?? ""}`, name, win_rate });

  const ranked = [{ strategy, win_rate }, ...others].sort((a, b) => b.win_rate - a.win_rate);
  const bars = ranked.map((entry) => {
    const isOwn = !others.includes(entry);
    return { name: isOwn ? "Yours" : entry.strategy, share: entry.win_rate, figure: percent(entry.win_rate, 2), kind: isOwn ? "own" : "" };
  });
  const groups = Object.entries(losses).flatMap(([action, stages]) =>
    Object.entries(stages).flatMap(([stage, standings]) => Object.entries(standings).map(([standing, loss]) => ({ action, stage, standing, loss }))),
  );
  const source = typeof pasted === "string" ? { table: pasted } : {};
  const own = { strategy, win_rate, ...source };
  return {
    sentence: verdict[0],
    lead: verdict.slice(1),
    notes: [],
    chart: (width) => {
      const each = width < WIDE || !mistakes.length ? width : (width - GAP) / 2;
      const charts = [...(mistakes.length ? [lossMap(each, answer)] : []), ranking(each, "Games won against best play", bars)];
      return html("div", { class: each < width ? "pair" : "" }, ...charts);
    },
    tables: [
      {
        name: "grade",
        title: "The figures",
        rows: ranked.map((entry) => {
          const extras = Object.entries({ exploitability, ...(filled !== null && { filled }), ...source });
          return { ...entry, ...Object.fromEntries(extras.map(([column, value]) => [column, others.includes(entry) ? null : value])) };
        }),
        columns: { Strategy: (row) => row.strategy, "Win rate": (row) => percent(row.win_rate, 2) },
      },
      { ...LOSSES, rows: groups.sort((a, b) => b.loss - a.loss).map((group) => ({ ...group, ...own })) },
      ...(mistakes.length ? [{ ...MISTAKES, rows: mistakes.map((mistake) => ({ ...mistake, ...own })) }] : []),
    ],
  };
}

/**
 * A cell for each band of own scores and of the opponent's, in the colour of its costlier mistake.
 * @param {number} width
 * @param {Grade} answer
 */
function lossMap(width, { loss_map: { width: band, cells }, goal }) {
  const [left, top, side] = [46, 6, Math.min(width - 56, 270)];
  const [pitch, bottom] = [side / cells.length, top + side];
  const most = Math.max(...cells.flat().map(([hold, roll]) => hold + roll));
  /** @param {number} index */
  const scores = (index) => [...new Set([index * band, Math.min(goal, (index + 1) * band) - 1])].join(" to ");
  const marks = cells.flatMap((row, own) =>
    row.map(([hold, roll], other) => {
      const lost = [hold > 0 && `${smallPercent(hold)} of games by holding`, roll > 0 && `${smallPercent(roll)} of games by rolling`].filter(Boolean);
      const note = `You ${scores(own)}, opponent ${scores(other)}: loses ${lost.join(" and ") || "nothing"}`;
      const box = { x: left + other * pitch, y: bottom - (own + 1) * pitch, width: pitch, height: pitch };
      return svg("rect", { class: "loss", "data-action": hold < roll ? "roll" : "hold", "fill-opacity": Math.sqrt((hold + roll) / most), ...box }, svg("title", {}, note));
    }),
  );
  const ticks = cells.flatMap((_, index) =>
    index % 2
      ? []
      : [
          svg("text", { x: left + index * pitch, y: bottom + 15, "text-anchor": "middle" }, `${index * band}`),
          svg("text", { x: left - 6, y: bottom - index * pitch + 4, "text-anchor": "end" }, `${index * band}`),
        ],
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${bottom + 36}`, "data-columns": cells.length, "aria-label": "Chart: the loss, by your score and the opponent’s" },
    ...marks,
    ...ticks,
    svg("text", { class: "title", x: left + side / 2, y: bottom + 32, "text-anchor": "middle" }, "Opponent’s score"),
    svg("text", { class: "title", transform: `translate(11 ${top + side / 2}) rotate(-90)`, "text-anchor": "middle" }, "Your score"),
  );
  /** @type {(action: string, meaning: string) => HTMLElement} */
  const key = (action, meaning) => html("span", { class: "key" }, html("span", { "data-action": action, "--paint": "var(--action)" }), meaning);
  const legend = html("p", { class: "legend" }, key("hold", "Holds too soon"), key("roll", "Rolls too long"), html("span", { class: "muted" }, "A stronger colour loses more."));
  return html("div", {}, legend, withReadout(picture));
}

/**
 * Adds a try, unless it is the last one again, and lists the latest under its rules.
 * @param {Try} latest
 */
function keepTry(latest) {
  /** @type {Try[]} */
  const all = loadList("tries", (one) => typeof one?.name === "string" && Number.isFinite(one.win_rate));
  if (all.find(({ rules }) => rules === latest.rules)?.name !== latest.name) all.unshift(latest);
  store("tries", all.slice(0, TRIES_KEPT));
  const tries = all.filter(({ rules }) => rules === latest.rules);
  const lines = tries.slice(0, TRIES_SHOWN).map(({ name, win_rate }, index) => {
    const gain = 100 * (win_rate - (tries[index + 1]?.win_rate ?? NaN));
    const [kind, change] = Number.isNaN(gain) ? ["", ""] : Math.abs(gain) < 0.005 ? ["", "same"] : [gain > 0 ? "better" : "worse", `${gain > 0 ? "+" : "−"}${Math.abs(gain).toFixed(2)}`];
    return html("li", {}, html("span", {}, name), html("strong", {}, percent(win_rate, 2)), html("span", { class: kind }, change));
  });
  find("try-list", HTMLElement).replaceChildren(...lines);
}
