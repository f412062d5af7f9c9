// Numbers and events in words.

/** @import { Decision, Game, Rules } from "./types.js" */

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

/** @param {number} change A change in a chance. */
export function signed(change) {
  const size = Math.abs(change * 100).toFixed(1);
  return size === "0.0" ? "0%" : `${change < 0 ? "−" : "+"}${size}%`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} variant A name such as `two-dice`. */
export function title(variant) {
  return variant.charAt(0).toUpperCase() + variant.slice(1).replaceAll("-", " ");
}

/** @param {Rules} rules */
export function isCoin(rules) {
  return rules.rules === "piglet";
}

/** @param {Rules} rules */
export function rulesInWords(rules) {
  return `${title(rules.rules)} to ${rules.goal}${isCoin(rules) ? "" : ` · ${rules.sides} sides`}`;
}

/**
 * @param {Rules} rules
 * @param {number[]} faces
 */
export function rollInWords(rules, faces) {
  if (isCoin(rules)) return faces[0] === 1 ? "tails (1)" : "heads (2)";
  return faces.join(" and ");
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
  const roll = rollInWords(game, turn.rolls.at(-1) ?? []);
  const threw = `${name} ${isCoin(game) ? "flipped" : "rolled"} ${roll}`;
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
      return `${threw}, which makes ${turn.points}.`;
  }
}
