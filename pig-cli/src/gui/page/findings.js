// What each study found, as a sentence, a chart and its data.

/** @import { Comparison, DataTable, Finding, Grade, HoldValues, TurnPoints } from "./types.js" */
import { svg } from "./dom.js";
import { axis, callout, dot, plot, ranking } from "./plot.js";
import { count, grouped, percent } from "./words.js";

const SHARE = { isShare: true };
const WHOLE = { isWhole: true };

/** @param {number} share */
const smallPercent = (share) => (share < 1e-8 ? percent(share, 6) : `${Number((100 * share).toPrecision(2))}%`);

/** @type {Omit<DataTable, "rows">} */
const HABITS = {
  name: "mistakes",
  title: "The costliest habits",
  key: "Cost is the chance of winning that is given up each time. Times how often that happens, it is the loss.",
  columns: {
    Scores: ({ score, opponent }) => `${score}–${opponent}`,
    Choice: ({ action, turn }) => `${action}s on ${turn}`,
    Loss: ({ loss }) => smallPercent(loss),
    Cost: ({ cost }) => smallPercent(cost),
    "How often": ({ per_game }) => (per_game > 0.5 ? `${per_game.toFixed(1)} a game` : `1 game in ${grouped(Math.round(1 / per_game))}`),
  },
};

/** @type {(answer: TurnPoints) => Finding} */
export function oneTurn({ strategy, mean, advice, caveat, rows }) {
  const nothing = rows.find(({ points }) => points === 0)?.chance ?? 0;
  const possible = rows.filter(({ chance }) => chance > 0);
  const across = axis("Points banked", [0, possible.at(-1)?.points ?? 0], WHOLE);
  const up = axis("Chance", [0, ...possible.map(({ chance }) => chance)], SHARE);
  return {
    sentence: `A turn of ${strategy} banks ${mean.toFixed(2)} points on average${caveat}, and nothing ${percent(nothing)} of the time.`,
    notes: [advice],
    chart: (width) =>
      plot(width, across, up, (x, y) => [
        ...possible.map(({ points, chance }) => {
          const box = { x: x(points - 0.42), y: y(chance), width: Math.max(1, x(0.84) - x(0)), height: y(0) - y(chance) };
          return svg("rect", { class: points ? "bar own" : "bar", ...box }, svg("title", {}, `${count(points, "point")}: ${percent(chance, 2)}`));
        }),
        svg("line", { class: "exact", x1: x(mean), x2: x(mean), y1: y(0), y2: y(up.high) }),
        callout(x(mean), y(up.high) - 7, `Average ${mean.toFixed(2)}`),
      ]),
    tables: [
      {
        name: "turn",
        title: "The figures",
        rows: rows.map((row) => ({ strategy, ...row })),
        columns: { Points: ({ points }) => `${points}`, Chance: ({ chance }) => percent(chance, 2) },
      },
    ],
  };
}

/** @type {(answer: Comparison) => Finding} */
export function comparison({ strategy, rival, seed, exact, no_exact, rows }) {
  const { games, wins, win_rate, low, high } = rows[rows.length - 1];
  const truth = exact === null ? [] : [exact];
  const decades = Math.log10(games / rows[0].games);
  const ticks = rows.map((row) => Math.log10(row.games)).filter((power) => Number.isInteger(power) || decades < 1);
  /** @param {number} power */
  const format = (power) => Intl.NumberFormat("en", { notation: "compact" }).format(10 ** power);
  const across = { title: "Games played", low: Math.log10(rows[0].games) - 0.1, high: Math.log10(games) + 0.1, ticks, format };
  const up = axis("Share of games won", [...truth, ...rows.flatMap((row) => [row.low, row.high])], SHARE);
  return {
    sentence:
      `${strategy} won ${grouped(wins)} of ${count(games, "simulated game")} against ${rival}, which is ${percent(win_rate, 2)}.` +
      (exact === null ? "" : ` Its exact chance is ${percent(exact, 2)}.`),
    notes: [
      `The band is the 95% interval, which narrows as games are added and ends at ${percent(low, 2)} to ${percent(high, 2)}.`,
      `Each side starts half the games. Seed ${seed} plays the same games again.`,
      ...(no_exact ? [`There is no exact figure: ${no_exact}.`] : []),
    ],
    chart: (width) =>
      plot(width, across, up, (x, y) => {
        /** @param {"low" | "high" | "win_rate"} key */
        const line = (key) => rows.map((row) => `${x(Math.log10(row.games))},${y(row[key])}`);
        return [
          svg("polygon", { class: "band", points: [...line("high"), ...line("low").reverse()].join(" ") }),
          ...truth.flatMap((chance) => [
            svg("line", { class: "exact", x1: x(across.low), x2: x(across.high), y1: y(chance), y2: y(chance) }),
            callout(x(across.high), y(chance) - 14, `Exact ${percent(chance, 2)}`, "end"),
          ]),
          svg("polyline", { class: "line", points: line("win_rate").join(" ") }),
          ...rows.map((row) => dot(x(Math.log10(row.games)), y(row.win_rate), `${count(row.games, "game")}: ${percent(row.win_rate, 2)}`)),
        ];
      }),
    tables: [
      {
        name: "comparison",
        title: "The figures",
        rows: rows.map((row) => ({ strategy, rival, seed, ...row, exact })),
        columns: {
          Games: (row) => grouped(row.games),
          "Win rate": (row) => percent(row.win_rate, 2),
          "95% interval": (row) => `${percent(row.low)} to ${percent(row.high)}`,
          Wins: (row) => grouped(row.wins),
        },
      },
    ],
  };
}

/** @type {(answer: HoldValues) => Finding} */
export function holdValues({ rival, best, rows, goal }) {
  const top = rows.find(({ hold }) => hold === best) ?? rows[0];
  /** @param {number} value */
  const figure = (value) => (rival ? percent(value, 2) : `${value.toFixed(2)} turns`);
  const across = axis("Hold value", rows.map(({ hold }) => hold), WHOLE);
  const up = axis(rival ? "Chance of winning" : "Turns to finish", rows.map(({ value }) => value), { isShare: rival !== null });
  const [first, last] = [rows[0].hold, rows[rows.length - 1].hold];
  const range = first === last ? "As the only hold value tried" : `Of the hold values from ${first} to ${last}`;
  const beyond = [best === first && first > 1 && "lower", best === last && last < goal && "higher"].filter(Boolean).join(" or ");
  const hint = beyond && ` That is at the end of the range, so a ${beyond} value may do better: widen the range.`;
  return {
    sentence: rival
      ? `${range}, ${best} does best against ${rival}: it wins ${figure(top.value)} of games.${hint}`
      : `${range}, ${best} reaches the goal soonest: it takes ${figure(top.value)} on average.${hint}`,
    notes: [`A hold value is the turn total at which a player stops and banks. The figures are exact${rival ? ", with each side starting half the games" : ""}.`],
    chart: (width) =>
      plot(width, across, up, (x, y) => [
        svg("polyline", { class: "line", points: rows.map(({ hold, value }) => `${x(hold)},${y(value)}`).join(" ") }),
        ...rows.map(({ hold, value }) => dot(x(hold), y(value), `Hold at ${hold}: ${figure(value)}`, hold === best ? "best" : "")),
        callout(x(best), y(top.value) - 12, beyond ? `Best so far: ${best}` : `Best: ${best}`, best === last ? "end" : best === first ? "start" : "middle"),
      ]),
    tables: [
      {
        name: "hold-values",
        title: "The figures",
        rows: rows.map(({ hold, value }) => (rival ? { hold, rival, win_rate: value } : { hold, mean_turns: value })),
        columns: { "Hold value": ({ hold }) => `${hold}`, [up.title]: (row) => figure(row.win_rate ?? row.mean_turns) },
      },
    ],
  };
}

/** @type {(answer: Grade) => Finding} */
export function grade({ strategy, fill, win_rate, exploitability, summary, others, mistakes }) {
  const ranked = [{ strategy, win_rate }, ...others].sort((a, b) => b.win_rate - a.win_rate);
  const bars = ranked.map((entry) => {
    const isOwn = !others.includes(entry);
    return { name: isOwn ? "Yours" : entry.strategy, share: entry.win_rate, figure: percent(entry.win_rate, 2), kind: isOwn ? "own" : "" };
  });
  const [worst] = mistakes;
  const own = strategy.startsWith("when:") ? `Rolling while ${strategy.slice("when:".length)}` : `Your table${fill ? `, with ${fill} in its gaps,` : ""}`;
  return {
    sentence: `${own} wins ${percent(win_rate, 2)} of games against best play, where 50% is the most that any can.`,
    notes: summary.slice(1),
    chart: (width) => ranking(width, "Games won against best play", bars),
    tables: [
      {
        name: "grade",
        title: "The figures",
        rows: ranked.map((entry) => ({ ...entry, exploitability: others.includes(entry) ? null : exploitability })),
        columns: { Strategy: (row) => row.strategy, "Win rate": (row) => percent(row.win_rate, 2) },
      },
      ...(worst ? [{ ...HABITS, rows: mistakes.map((habit) => ({ ...habit, strategy, win_rate })) }] : []),
    ],
  };
}
