// The form that sets up a game, or opens a saved one.

/** @import { Decoded, Options, Watch } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { drawDice } from "./dice.js";
import { find, set } from "./dom.js";
import { remember, typed } from "./fields.js";
import { onFile } from "./files.js";
import { buildRecent, showRecent } from "./recent.js";
import { chosenRules, moveRulesTo } from "./rules.js";
import { buildSeatFields, chosenSeats } from "./seat-fields.js";
import { blame, clearErrors, showNotice } from "./errors.js";
import { watched } from "./work.js";

const form = find("setup", HTMLFormElement);
const draw = find("draw", HTMLElement);
const startButton = find("start", HTMLButtonElement);

/** @param {Options} options */
export function buildSetup(options) {
  buildSeatFields(options);
  buildRecent(options);
  remember(draw, options);
  // A seed that is kept from an earlier visit would give the same dice again, so it is never out of sight.
  find("seeding", HTMLDetailsElement).open = "seed" in typed(draw);
  drawDice(find("welcome-dice", HTMLElement), { rules: "", goal: 0, sides: 6 }, [5, 3]);
  onFile(find("open-record", HTMLInputElement), { limit: options.limits.text, format: "UTF-8" }, openRecord);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (startButton.getAttribute("aria-disabled") !== "true") start();
  });
}

export function showSetup() {
  moveRulesTo("setup-rules");
  showRecent();
}

async function start() {
  set(startButton, { "aria-disabled": true });
  clearErrors();
  const setup = { ...chosenRules(), ...chosenSeats(), ...typed(draw) };
  try {
    const game = await watched(find("starting", HTMLElement), "The computer is working out its play…", (watch) => api.start(setup, watch));
    location.hash = link({ game: game.id });
  } catch (error) {
    if (!blame(error, form)) showNotice(error);
  }
  set(startButton, { "aria-disabled": false });
}

/**
 * @param {Decoded} file
 * @param {Watch} watch
 */
async function openRecord({ text, notes }, watch) {
  const { id } = await api.open(text, watch);
  // Shown once the view has changed, which clears the notice.
  for (const note of notes) addEventListener("hashchange", () => showNotice(note), { once: true });
  location.hash = link({ game: id });
}
