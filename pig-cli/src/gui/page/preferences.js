// The theme, the coach and the pace, kept from one visit to the next.

import { find } from "./dom.js";

export const coachSwitch = find("coach", HTMLInputElement);
export const paceChoice = find("pace", HTMLSelectElement);
const root = document.documentElement;

/** A browser may forbid storage; the choices then last until a reload. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

root.dataset.theme = storage()?.getItem("theme") ?? "";
coachSwitch.checked = storage()?.getItem("coach") === "true";
paceChoice.value = storage()?.getItem("pace") ?? paceChoice.value;

coachSwitch.addEventListener("change", () => storage()?.setItem("coach", String(coachSwitch.checked)));
paceChoice.addEventListener("change", () => storage()?.setItem("pace", paceChoice.value));
find("theme", HTMLElement).addEventListener("click", () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  storage()?.setItem("theme", root.dataset.theme);
});
