// Each player's score and progress to the goal.

/** @import { Game, Player } from "./types.js" */
import { find, html, set } from "./dom.js";
import { count } from "./words.js";

const list = find("seats", HTMLElement);

/** Cards outlive a move, so that their bars slide. @type {ReturnType<typeof seatCard>[]} */
let cards = [];

/** @param {Game} game */
export function showSeats(game) {
  const size = game.players.length;
  if (cards.length !== size) {
    cards = game.players.map((_, seat) => seatCard(seat));
    list.replaceChildren(...cards.map(({ item }) => item));
    list.classList.toggle("several", size > 2);
    list.classList.toggle("crowded", size > 3);
    set(list, { "--columns": size > 5 ? Math.ceil(size / 2) : size });
  }
  game.players.forEach((player, index) => {
    const isCurrent = index === (game.winner ?? game.current);
    const atRisk = isCurrent && game.winner === null ? game.turn : 0;
    const card = cards[player.seat];
    set(card.item, { "aria-current": isCurrent });
    set(card.name, { title: player.human ? player.name : `${player.name} (${player.strategy})` });
    card.name.textContent = player.name;
    card.wins.textContent = game.practice ? "" : count(player.wins, "win");
    card.wins.classList.toggle("none", player.wins === 0);
    card.score.textContent = String(player.score);
    card.pending.textContent = atRisk ? `+${atRisk}` : "";
    card.goal.textContent = `of ${game.goal}`;
    set(card.banked, { "--share": player.score / game.goal });
    set(card.atRisk, { "--share": atRisk / game.goal });
  });
}

/**
 * A player's name in its seat's colour.
 * @param {Player} player
 */
export function nameTag({ seat, name }) {
  return html("bdi", { class: "name", "data-seat": seat }, name);
}

/**
 * The indices of the players, in the order of their seats on the screen.
 * @param {Game} game
 */
export function bySeat({ players }) {
  return [...players.keys()].sort((a, b) => players[a].seat - players[b].seat);
}

/** @param {number} seat */
function seatCard(seat) {
  const name = html("bdi", { class: "name" });
  const wins = html("span", { class: "muted wins" });
  const score = html("span", { class: "banked" });
  const pending = html("span", { class: "pending" });
  const goal = html("span", { class: "muted goal" });
  const banked = html("span");
  const atRisk = html("span", { class: "at-risk" });
  const track = html("div", { class: "track", "aria-hidden": true }, banked, atRisk);
  const points = html("p", { class: "score" }, html("span", { class: "spoken" }, "score "), score, pending);
  const item = html("li", { class: "card", "data-seat": seat }, name, wins, points, goal, track);
  return { item, name, wins, score, pending, goal, banked, atRisk };
}
