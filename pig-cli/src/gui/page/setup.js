// The form that sets up a game.

/** @import { Game, Options, Rules } from "./types.js" */
import * as api from "./api.js";
import { drawDice } from "./dice.js";
import { find, html, set } from "./dom.js";
import { buildSeatFields, chosenPlayers } from "./seat-fields.js";
import { clearTrouble, showTrouble } from "./trouble.js";
import { isCoin, title } from "./words.js";

const form = find("setup", HTMLFormElement);
const goal = find("goal", HTMLInputElement);
const sides = find("sides", HTMLInputElement);
const seed = find("seed", HTMLInputElement);
const first = find("first", HTMLSelectElement);
const startButton = find("start", HTMLButtonElement);

/**
 * @param {Options} options
 * @param {(game: Game) => void} onStart
 */
export function buildSetup(options, onStart) {
  buildSeatFields(options);
  for (const [index, variant] of options.variants.entries()) {
    const radio = html("input", { type: "radio", name: "rules", value: variant.rules });
    const picture = html("span", { class: "dice" });
    drawDice(picture, variant, Array.from({ length: variant.dice }, (_, die) => variant.sides - die * index));
    find("variants", HTMLElement).append(html("label", {}, radio, picture, title(variant.rules)));
    radio.addEventListener("change", () => offer(variant, variant.description));
    radio.checked = variant.rules === options.setup.rules;
    if (radio.checked) offer(options.setup, variant.description);
  }
  drawDice(find("welcome-dice", HTMLElement), { rules: "", goal: 0, sides: 6 }, [5, 3]);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (startButton.ariaDisabled === "true") return;
    showWaiting(true);
    clearTrouble();
    const setup = { ...chosenRules(), players: chosenPlayers(), seed: seed.value.trim() || undefined, first: first.value };
    await api.start(setup).then(onStart, showTrouble);
    showWaiting(false);
  });
}

/** @returns {Rules} */
export function chosenRules() {
  return { rules: String(new FormData(form).get("rules")), goal: Number(goal.value), sides: Number(sides.value) };
}

/**
 * @param {Rules} rules
 * @param {string} description
 */
function offer(rules, description) {
  find("variant-description", HTMLElement).textContent = description;
  goal.value = String(rules.goal);
  sides.value = String(rules.sides);
  sides.disabled = isCoin(rules);
}

/** @param {boolean} isWaiting */
function showWaiting(isWaiting) {
  set(startButton, { "aria-disabled": isWaiting });
  startButton.textContent = isWaiting ? "Setting the table…" : "Start the game";
}
