// Chooses the view. The address names the game, so a reload keeps it and each tab has its own.

import * as api from "./api.js";
import { find, set } from "./dom.js";
import { showMap } from "./map.js";
import { closeGame, openGame } from "./play.js";
import { buildSetup, chosenRules } from "./setup.js";
import { clearTrouble, showTrouble } from "./trouble.js";

const VIEWS = ["setup", "game", "map"];

/**
 * @param {string} view
 * @param {string | null} game
 */
function address(view, game) {
  if (!game) return `#view=${view}`;
  return view === "game" ? `#game=${game}` : `#game=${game}&view=${view}`;
}

/**
 * @param {string} shown
 * @param {string | null} game
 */
function reveal(shown, game) {
  for (const view of VIEWS) {
    find(view, HTMLElement).hidden = view !== shown;
    set(find(`to-${view}`, HTMLElement), { href: address(view, game), "aria-current": view === shown && "page" });
  }
  find("to-game", HTMLElement).hidden = !game;
}

async function route() {
  const { hash } = location;
  const wanted = new URLSearchParams(hash.slice(1));
  const id = wanted.get("game");
  const view = VIEWS.find((name) => name === wanted.get("view")) ?? "game";
  const wasSettingUp = !find("setup", HTMLElement).hidden;
  closeGame();
  clearTrouble();
  const game = id ? await api.game(id).catch(showTrouble) : undefined;
  if (hash !== location.hash) return;

  reveal(view === "game" && !game ? "setup" : view, game?.id ?? null);
  if (view === "game" && game) openGame(game);
  if (view === "map") await (game && !wasSettingUp ? showMap(game, game) : showMap(chosenRules()));
}

try {
  buildSetup(await api.options(), (game) => {
    location.hash = address("game", game.id);
  });
  addEventListener("hashchange", route);
  await route();
} catch (error) {
  showTrouble(error);
}
