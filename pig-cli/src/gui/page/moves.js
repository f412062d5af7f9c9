// The buttons and keys that make moves.

/** @import { Action } from "./types.js" */
import { find, set } from "./dom.js";
import { coachSwitch } from "./preferences.js";

/** @type {Action[]} */
const ACTIONS = ["roll", "hold", "next", "rematch"];
/** @type {Record<string, Action | undefined>} */
const KEYS = { r: "roll", h: "hold", n: "next" };
/** A finished game has "Look back" where Roll was, so that one press too many does no harm. */
const buttons = ["look-back", ...ACTIONS].map((id) => find(id, HTMLButtonElement));

/**
 * @param {Action[]} actions Those that are open.
 * @param {boolean} isAutomatic Whether a computer is moving by itself.
 */
export function offerMoves(actions, isAutomatic) {
  const open = actions.includes("rematch") ? ["look-back", "rematch"] : actions;
  const visible = isAutomatic || actions.includes("roll") ? ["roll", "hold"] : open;
  const focused = buttons.find((button) => button === document.activeElement);
  for (const button of buttons) {
    button.hidden = !visible.includes(button.id);
    // Unlike `disabled`, this lets Roll keep the focus through the computer's turn.
    set(button, { "aria-disabled": !open.includes(button.id) });
  }
  if (focused && (focused.hidden || !open.includes(focused.id))) focusMoves();
}

export function focusMoves() {
  buttons.find(({ hidden }) => !hidden)?.focus({ preventScroll: true });
}

/** @param {(action: Action, isDouble: boolean) => void} press */
export function onMove(press) {
  for (const action of ACTIONS) find(action, HTMLElement).addEventListener("click", ({ detail }) => press(action, detail === 2));
  addEventListener("keydown", (event) => {
    if (find("game", HTMLElement).hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) {
      // A held Enter would press a button again and again.
      if (event.key === "Enter") event.preventDefault();
      return;
    }
    const key = event.key.toLowerCase();
    const action = KEYS[key];
    if (action) press(action, false);
    if (key === "c") coachSwitch.click();
  });
}
