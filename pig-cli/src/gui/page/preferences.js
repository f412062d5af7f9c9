// The theme, the coach and the pace, kept from one visit to the next.

import { find } from "./dom.js";
import { load, store } from "./storage.js";

const PACES = { slow: "Slow", steady: "Steady", fast: "Fast", manual: "Step by step" };

export const coachSwitch = find("coach", HTMLInputElement);
export const alwaysHint = find("always-hint", HTMLInputElement);
export const paceChoice = find("pace", HTMLSelectElement);
const root = document.documentElement;

/**
 * A stored choice, which the first release kept as plain text under the bare key.
 * @param {string} key
 */
function chosen(key) {
  try {
    return String(load(key) ?? localStorage.getItem(key) ?? "");
  } catch {
    return "";
  }
}

coachSwitch.checked = chosen("coach") !== "false";
coachSwitch.addEventListener("change", () => store("coach", coachSwitch.checked));
alwaysHint.checked = chosen("hints") === "true";
alwaysHint.addEventListener("change", () => store("hints", alwaysHint.checked));

const paceChoices = [paceChoice, find("opening-pace", HTMLSelectElement)];
for (const choice of paceChoices) {
  choice.append(...Object.entries(PACES).map(([pace, label]) => new Option(label, pace)));
  choice.value = chosen("pace") in PACES ? chosen("pace") : "steady";
  choice.addEventListener("change", () => {
    for (const other of paceChoices) other.value = choice.value;
    store("pace", choice.value);
  });
}

root.dataset.theme = chosen("theme");
find("theme", HTMLElement).addEventListener("click", () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  store("theme", root.dataset.theme);
});
