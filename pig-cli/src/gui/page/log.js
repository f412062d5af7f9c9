// The log of turns, newest first.

/** @import { Game, Turn } from "./types.js" */
import { find, html } from "./dom.js";
import { nameTag } from "./seats.js";
import { isCoin, rollInWords } from "./words.js";

/** @param {Game} game */
export function showLog(game) {
  find("log", HTMLElement).replaceChildren(...game.log.map((turn) => entry(game, turn)).reverse());
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function entry(game, turn) {
  const isLost = turn.end === "busted" || turn.end === "wiped";
  const chips = turn.rolls.map((faces, index) => {
    const text = isCoin(game) ? rollInWords(game, faces).charAt(0).toUpperCase() : faces.join("+");
    return html("span", { class: isLost && index === turn.rolls.length - 1 ? "chip lost" : "chip" }, text);
  });
  const banked = `+${turn.points}`;
  const result = turn.end ? { held: banked, won: banked, busted: "bust", wiped: "wiped" }[turn.end] : "";
  return html(
    "li",
    {},
    nameTag(game.players[turn.player]),
    html("span", { class: "rolls" }, html("span", { class: "spoken" }, "rolls"), ...chips),
    html("strong", { class: isLost ? "lost" : "" }, result),
    html("span", { class: "after" }, ...(turn.score === null ? [] : [html("span", { class: "spoken" }, "score "), `${turn.score}`])),
  );
}
