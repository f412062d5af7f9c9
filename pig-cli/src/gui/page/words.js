// Numbers and events in words.

/** @import { Answer, Decision, Game, Measure, Rules, Turn } from "./types.js" */

/**
 * A chance, never rounded to a certainty that it is not.
 * @param {number} chance
 * @param {number} digits
 */
export function percent(chance, digits = 1) {
  const least = 10 ** -digits;
  const value = chance * 100;
  if (chance === 0 || chance === 1) return `${value}%`;
  if (value < least) return `<${least.toFixed(digits)}%`;
  if (value > 100 - least) return `>${(100 - least).toFixed(digits)}%`;
  return `${value.toFixed(digits)}%`;
}

/**
 * A figure in a coach's unit, never rounded to a nothing that it is not.
 * @param {Measure} measure
 * @param {number} value
 */
export function amount(measure, value, digits = 2) {
  if (measure === "chance") return percent(value, digits);
  return `${value > 0 && value < 10 ** -digits ? `<${10 ** -digits}` : value.toFixed(digits)} turns`;
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${grouped(number)} ${plural(number, noun)}`;
}

/** @type {(number: number, noun: string) => string} */
export const plural = (number, noun) => (number === 1 ? noun : `${noun.replace(/([^aeiou])y$/, "$1ie")}s`);

/** @param {string} noun */
export const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** Each severity's mark, as in chess, from the worst. */
export const MARKS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

/** @param {string} variant A name such as `two-dice`. */
export function title(variant) {
  return variant.charAt(0).toUpperCase() + variant.slice(1).replaceAll("-", " ");
}

/** @param {Rules} rules */
export function isCoin(rules) {
  return rules.rules === "piglet";
}

/** @param {Rules} rules */
export function isTable(rules) {
  return rules.rules === "custom";
}

/** @param {Answer} answer */
export function rulesInWords({ summary, head_start }) {
  return [summary.charAt(0).toUpperCase() + summary.slice(1), head_start?.replace(/\.$/, "")].filter(Boolean).join(" · ");
}

/**
 * @param {Rules} rules
 * @param {Turn} turn
 * @param {number} index Which of its rolls.
 */
export function rollInWords(rules, { rolls, throws }, index = rolls.length - 1) {
  if (throws) return throws[index].name ?? throws[index].result;
  if (isCoin(rules)) return rolls[index][0] === 1 ? "tails (1)" : "heads (2)";
  return rolls[index].join(" and ");
}

/** @param {Turn} [turn] */
export function isLost(turn) {
  return turn?.end === "busted" || turn?.end === "wiped";
}

/**
 * @param {Game} game
 * @param {Decision} decision
 */
export function decisionInWords({ players }, { name, player, action, turn, score, opponents }) {
  const others = opponents.map((other, index) => `${players[(player + 1 + index) % players.length].name}\u00a0${other}`);
  return `${action === "roll" ? "rolled" : "held"} on ${turn} ${others.length ? `(${name}\u00a0${score}, ${others.join(", ")})` : `with ${score} banked`}`;
}

/**
 * What has just happened.
 * @param {Game} game
 */
export function story(game) {
  const turn = game.log.at(-1);
  if (!turn) return `${game.players[game.current].name} goes first. ${game.head_start ?? ""}`.trim();
  const { name, turns } = game.players[turn.player];
  const reason = !isCoin(game) && turn.reasons?.at(-1);
  const threw = `${name} ${isCoin(game) ? "flipped" : isTable(game) ? "threw" : "rolled"} ${rollInWords(game, turn)}${reason ? ` (${reason})` : ""}`;
  switch (turn.end) {
    case "held":
      return `${name} held, banking ${turn.points} to make ${turn.score}.`;
    case "busted":
      return turn.points ? `${threw} and lost ${count(turn.points, "point")}.` : `${threw} and scored nothing.`;
    case "wiped":
      return `${threw} and is back to ${turn.score}.`;
    case "won":
      return `${threw} and reached ${turn.score} in ${count(turns, "turn")}.`;
    case null: {
      const isPlain = reason || (game.dice === 1 && !isCoin(game) && !isTable(game));
      return `${threw}${isPlain ? "" : ` for ${turn.added}`}${game.forced ? ", and must roll again" : ""}. The turn total is ${turn.points}.`;
    }
  }
}
