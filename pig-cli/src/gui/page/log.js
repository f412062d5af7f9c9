// The log of turns, newest first. While a review is open, it marks the mistakes.

/** @import { Decision, Game, Turn } from "./types.js" */
import { find, html, replace } from "./dom.js";
import { nameTag } from "./seats.js";
import { MARKS, isCoin, isLost, rollInWords } from "./words.js";

/** By their move. @type {Map<number, Decision>} */
let mistakes = new Map();

/**
 * @param {Game} game
 * @param {Decision[]} [marked] The mistakes to mark, if they have changed.
 */
export function showLog(game, marked) {
  if (marked) mistakes = new Map(marked.map((mistake) => [mistake.move, mistake]));
  const log = find("log", HTMLElement);
  // Names may differ only at the end, so none is cut: long ones get a line of their own.
  log.classList.toggle("long-names", [...game.players, ...game.log].some(({ name }) => name.length > 8));
  const start = game.head_start ? [html("li", { class: "start muted" }, game.head_start)] : [];
  replace(log, ...[...start, ...game.log.map((turn) => entry(game, turn))].reverse());
}

/**
 * If `move` was a mistake, a button that shows its position.
 * @param {number} move
 * @param {string} text
 */
function mark(move, text) {
  const { severity, action, turn } = mistakes.get(move) ?? {};
  if (!severity) return undefined;
  const attributes = { class: "chip mistake", type: "button", "data-move": move, "data-severity": severity, title: `Show this ${severity}: a ${action} on ${turn}` };
  return html("button", attributes, `${text}${MARKS[severity]}`, html("span", { class: "spoken" }, ` ${severity}`));
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function entry(game, turn) {
  const chips = turn.rolls.map((faces, index) => {
    const words = rollInWords(game, turn, index);
    const reason = !isCoin(game) && turn.reasons?.[index];
    const text = (turn.throws ? words : isCoin(game) ? words.charAt(0).toUpperCase() : faces.join("+")) + (reason ? ` (${reason})` : "");
    return mark(turn.move + index, text) ?? html("span", { class: isLost(turn) && index === turn.rolls.length - 1 ? "chip lost" : "chip" }, text);
  });
  const hold = turn.end === "held" && mark(turn.move + turn.rolls.length, "hold");
  const banked = `+${turn.points}`;
  const result = turn.end ? { held: banked, won: banked, busted: "bust", wiped: "wiped" }[turn.end] : "";
  return html(
    "li",
    {},
    nameTag({ ...game.players[turn.player], name: turn.name }),
    html("span", { class: "rolls" }, html("span", { class: "spoken" }, "rolls"), ...chips, hold || ""),
    html("strong", { class: isLost(turn) ? "lost" : "" }, result),
    html("span", { class: "after" }, ...(turn.score === null ? [] : [html("span", { class: "spoken" }, "score "), `${turn.score}`])),
  );
}
