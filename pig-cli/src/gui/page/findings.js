// What “Two strategies” and “When to hold” found, as a sentence, a chart and its data.

/** @import { Comparison, Finding, HoldValues } from "./types.js" */
import { svg } from "./dom.js";
import { axis, callout, dot, plot } from "./plot.js";
import { count, grouped, percent } from "./words.js";

const SHARE = { isShare: true };
const WHOLE = { isWhole: true };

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
          ...rows.map((row) => dot(x(Math.log10(row.games)), y(row.win_rate), `${count(row.games, "game")}: ${percent(row.win_rate, 2)}, with an interval of ${percent(row.low)} to ${percent(row.high)}`)),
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
export function holdValues({ rival, best, leaders, rows, goal }) {
  const top = rows.find(({ hold }) => hold === best) ?? rows[0];
  /** @param {number} value */
  const figure = (value) => (rival ? percent(value, 2) : `${value.toFixed(2)} turns`);
  const across = axis("Hold value", rows.map(({ hold }) => hold), WHOLE);
  const up = axis(rival ? "Chance of winning" : "Turns to finish", rows.map(({ value }) => value), { isShare: rival !== null });
  const [first, last] = [rows[0].hold, rows[rows.length - 1].hold];
  const range = first === last ? "As the only hold value tried" : `Of the hold values from ${first} to ${last}`;
  const beyond = [best === first && first > 1 && "lower", leaders.includes(last) && last < goal && "higher"].filter(Boolean).join(" or ");
  const hint = beyond && ` That is at the end of the range, so a ${beyond} value may do better: widen the range.`;
  const isRun = leaders.length > 2 && leaders.at(-1) === best + leaders.length - 1;
  const names = isRun ? `${best} to ${leaders.at(-1)}` : new Intl.ListFormat("en-GB").format(leaders.map(String));
  const sole = rival ? `does best against ${rival}: it` : "reaches the goal soonest: it";
  const tied = rival ? `are equally good against ${rival}: each` : "reach the goal equally soon: each";
  const result = rival ? `wins ${figure(top.value)} of games` : `takes ${figure(top.value)} on average`;
  return {
    sentence: `${range}, ${names} ${leaders.length > 1 ? tied : sole} ${result}.${hint}`,
    notes: [`A hold value is the turn total at which a player stops and banks. The figures are exact${rival ? ", with each side starting half the games" : ""}.`],
    chart: (width) =>
      plot(width, across, up, (x, y) => [
        svg("polyline", { class: "line", points: rows.map(({ hold, value }) => `${x(hold)},${y(value)}`).join(" ") }),
        ...rows.map(({ hold, value }) => dot(x(hold), y(value), `Hold at ${hold}: ${figure(value)}`, leaders.includes(hold) ? "best" : "")),
        callout(x(best), y(top.value) - 12, beyond ? `Best so far: ${names}` : `Best: ${names}`, best === last ? "end" : best === first ? "start" : "middle"),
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
