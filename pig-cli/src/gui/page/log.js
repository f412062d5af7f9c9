// The log of turns, newest first.

/** @import { Game, Turn } from "./types.js" */
import { find, html } from "./dom.js";
import { nameTag } from "./seats.js";
import { isCoin, isLost, rollInWords } from "./words.js";

/** @param {Game} game */
export function showLog(game) {
  const log = find("log", HTMLElement);
  // Names may differ only at the end, so none is cut: long ones get a line of their own.
  log.classList.toggle("long-names", game.players.some(({ name }) => name.length > 10));
  const start = game.head_start ? [html("li", { class: "start muted" }, game.head_start)] : [];
  log.replaceChildren(...[...start, ...game.log.map((turn) => entry(game, turn))].reverse());
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function entry(game, turn) {
  const chips = turn.rolls.map((faces, index) => {
    const words = rollInWords(game, turn, index);
    const reason = !isCoin(game) && turn.reasons?.[index];
    const text = turn.throws ? words : isCoin(game) ? words.charAt(0).toUpperCase() : faces.join("+");
    return html("span", { class: isLost(turn) && index === turn.rolls.length - 1 ? "chip lost" : "chip" }, text, reason ? ` (${reason})` : "");
  });
  const banked = `+${turn.points}`;
  const result = turn.end ? { held: banked, won: banked, busted: "bust", wiped: "wiped" }[turn.end] : "";
  return html(
    "li",
    {},
    nameTag(game.players[turn.player]),
    html("span", { class: "rolls" }, html("span", { class: "spoken" }, "rolls"), ...chips),
    html("strong", { class: isLost(turn) ? "lost" : "" }, result),
    html("span", { class: "after" }, ...(turn.score === null ? [] : [html("span", { class: "spoken" }, "score "), `${turn.score}`])),
  );
}
