// The games that are kept, finished or not, so that each stays within reach.

/** @import { Game, Options } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { find, html } from "./dom.js";
import { bySeat } from "./seats.js";
import { loadList, store } from "./storage.js";
import { storedGames } from "./transport.js";
import { rulesInWords } from "./words.js";

/** @typedef {{id: string, scores: string, terms: string, previous?: string | null, instance?: string | null}} Entry */

/** Finished games past this many are folded away. */
const MAX_FINISHED = 8;
const FINISHED = "Finished";

/** @type {Options | undefined} */
let options;

/** @param {Options} given */
export function buildRecent(given) {
  options = given;
}

/** Those of an earlier run of the server are gone. @type {() => Entry[]} */
const entries = () => loadList("recent", (entry) => typeof entry?.id === "string" && typeof entry.terms === "string" && (entry.instance ?? null) === options?.instance);

/** @param {string} id */
const others = (id) => entries().filter((entry) => entry.id !== id);

/**
 * @param {Game} game
 * @returns {Entry}
 */
function entryOf(game) {
  const scores = bySeat(game).map((index) => `${game.players[index].name} ${game.players[index].score}`);
  const terms = `${game.winner === null ? "In play" : FINISHED} · ${rulesInWords(game)}`;
  return { id: game.id, scores: scores.join(", "), terms, previous: game.previous, instance: options?.instance };
}

/** @param {Game} game */
export function noteGame(game) {
  if (game.practice) return;
  store("recent", [entryOf(game), ...others(game.id)].slice(0, options?.limits.games));
}

/** @param {Game} game */
export const hasRematch = (game) => entries().some(({ previous }) => previous === game.id);

/** @param {string} id */
export function forgetGame(id) {
  store("recent", others(id));
}

export async function showRecent() {
  list();
  // An earlier release stored more games than it listed.
  const listed = new Set(entries().map(({ id }) => id));
  for (const id of storedGames().filter((stored) => !listed.has(stored))) {
    const game = await api.game(id).catch(() => null);
    if (game && !game.practice) store("recent", [...others(id), entryOf(game)]);
    list();
  }
}

function list() {
  const all = entries();
  const older = all.filter(({ terms }) => terms.startsWith(FINISHED)).slice(MAX_FINISHED);
  /** @param {Entry} entry */
  const item = ({ id, scores, terms }) => html("li", {}, html("a", { href: link({ game: id }) }, scores), html("span", { class: "muted" }, terms));
  find("recent", HTMLElement).replaceChildren(...all.filter((entry) => !older.includes(entry)).map(item));
  find("older", HTMLElement).replaceChildren(...older.map(item));
  find("older-games", HTMLElement).hidden = !older.length;
}
