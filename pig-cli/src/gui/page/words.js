// Numbers and events in words.

/** @import { Decision, Game, Rules, Turn } from "./types.js" */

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
export const plural = (number, noun) => (number === 1 ? noun : `${noun}s`);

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

/** @param {Rules} rules */
export function rulesInWords(rules) {
  const terms = [
    `${isTable(rules) ? "Your own rules" : title(rules.rules)} to ${rules.goal}`,
    !isCoin(rules) && !isTable(rules) && `${rules.sides} sides`,
    rules.bust && `bust on ${rules.bust.join(", ")}`,
    rules.must_roll_doubles && "doubles roll again",
  ];
  return terms.filter(Boolean).join(" · ");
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

/** @param {Decision} decision */
export function decisionInWords({ action, turn, score, opponent }) {
  return `${action === "roll" ? "rolled" : "held"} on ${turn} at ${score}–${opponent}`;
}

/**
 * What has just happened.
 * @param {Game} game
 */
export function story(game) {
  const turn = game.log.at(-1);
  if (!turn) return `${game.players[game.current].name} goes first.`;
  const { name, turns } = game.players[turn.player];
  const threw = `${name} ${isCoin(game) ? "flipped" : isTable(game) ? "threw" : "rolled"} ${rollInWords(game, turn)}`;
  switch (turn.end) {
    case "held":
      return `${name} held, banking ${turn.points} to make ${turn.score}.`;
    case "busted":
      return turn.points ? `${threw} and lost ${count(turn.points, "point")}.` : `${threw} and scored nothing.`;
    case "wiped":
      return `${threw} and is back to ${turn.score}.`;
    case "won":
      return `${threw} and reached ${turn.score} in ${count(turns, "turn")}.`;
    case null:
      return `${threw}, which makes ${turn.points}${game.forced ? ", and must roll again" : ""}.`;
  }
}
