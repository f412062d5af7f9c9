// The latest games, finished or not, so that each stays within reach.

/** @import { Game } from "./types.js" */
import { link } from "./address.js";
import { find, html } from "./dom.js";
import { bySeat } from "./seats.js";
import { loadList, store } from "./storage.js";
import { rulesInWords } from "./words.js";

const LISTED = 8;

/** @type {() => {id: string, scores: string, terms: string}[]} */
const recent = () => loadList("recent", (entry) => typeof entry?.id === "string");

/** @param {string} id */
const others = (id) => recent().filter((entry) => entry.id !== id);

/** @param {Game} game */
export function noteGame(game) {
  const scores = bySeat(game).map((index) => `${game.players[index].name} ${game.players[index].score}`);
  const terms = `${game.winner === null ? "In play" : "Finished"} · ${rulesInWords(game)}`;
  store("recent", [{ id: game.id, scores: scores.join(", "), terms }, ...others(game.id)].slice(0, LISTED));
}

/** @param {string} id */
export function forgetGame(id) {
  store("recent", others(id));
}

export function showRecent() {
  const items = recent().map(({ id, scores, terms }) =>
    html("li", {}, html("a", { href: link({ game: id }) }, scores), html("span", { class: "muted" }, terms)),
  );
  find("recent", HTMLElement).replaceChildren(...items);
}
