// Shows the view that the address names.

/** @import { Address } from "./address.js" */
import { here, link } from "./address.js";
import * as api from "./api.js";
import { find, set } from "./dom.js";
import { showMap } from "./map.js";
import { closeGame, openGame } from "./play.js";
import { forgetGame } from "./recent.js";
import { buildRules } from "./rules.js";
import { buildSetup, showSetup } from "./setup.js";
import { buildStudies, showStudy } from "./study.js";
import { clearErrors, showNotice } from "./errors.js";
import { stopWork } from "./work.js";

const VIEWS = ["setup", "game", "map", "study"];

/** The address last asked for. An answer for an earlier one comes too late. @type {Address} */
let latest = {};

/**
 * @param {string} shown
 * @param {string | undefined} game
 */
function reveal(shown, game) {
  // The map goes on from the rules that are on show.
  const rules = shown === "game" ? undefined : shown === "map" ? here().rules : "form";
  for (const view of VIEWS) {
    find(view, HTMLElement).hidden = view !== shown;
    const href = link({ game, view: view === "game" ? undefined : view, rules: view === "map" ? rules : undefined });
    set(find(`to-${view}`, HTMLElement), { href, "aria-current": view === shown && "page" });
  }
  find("to-game", HTMLElement).hidden = !game;
  scrollTo(0, 0);
}

/** @param {Address} wanted */
function fetchGame(wanted) {
  const id = wanted.game;
  if (!id) return undefined;
  return api.game(id).catch((error) => {
    if (error instanceof api.Refusal && error.status === 404) forgetGame(id);
    // A study’s address is passed on to people who never had the game.
    if (wanted === latest && wanted.view !== "study") showNotice(error);
    return undefined;
  });
}

async function route() {
  const wanted = (latest = here());
  closeGame();
  stopWork();
  clearErrors();
  const game = await fetchGame(wanted);
  if (wanted !== latest) return;

  const view = VIEWS.find((name) => name === wanted.view && name !== "game") ?? (game ? "game" : "setup");
  reveal(view, game?.id);
  if (view === "setup") showSetup();
  if (view === "game" && game) openGame(game);
  if (view === "map") showMap(wanted.rules === "form" ? undefined : game);
  if (view === "study") showStudy(wanted.study, game?.id);
}

/** The button that took the last click. @type {Element | null} */
let clicked = null;

/**
 * The first click of two may move another button under the pointer, such as the next seat's X. The second is not for that one.
 * @param {MouseEvent} event
 */
function guardDoubleClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 1 && button && button !== clicked) {
    event.preventDefault();
    event.stopPropagation();
  }
  clicked = button;
}

addEventListener("click", guardDoubleClick, { capture: true });

try {
  const options = await api.options();
  buildRules(options);
  buildSetup(options);
  buildStudies(options);
  history.scrollRestoration = "manual";
  addEventListener("hashchange", route);
  await route();
} catch (error) {
  showNotice(error);
}
