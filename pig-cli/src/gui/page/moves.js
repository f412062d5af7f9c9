// The buttons and keys that make moves.

/** @import { Action } from "./types.js" */
import { find, set } from "./dom.js";
import { coachSwitch } from "./preferences.js";

/** @type {Action[]} */
const ACTIONS = ["roll", "hold", "next", "rematch"];
/** @type {Record<string, Action | undefined>} */
const KEYS = { r: "roll", h: "hold", n: "next" };
/** A finished game has "Look back" where Roll and Hold were, and Rematch apart, so that one press too many does no harm. */
const buttons = ["look-back", ...ACTIONS].map((id) => find(id, HTMLButtonElement));

/**
 * @param {Action[]} actions Those that the game allows.
 * @param {{isAutomatic: boolean, isLocked: boolean}} state Whether a computer is moving by itself, and whether presses must wait.
 */
export function offerMoves(actions, { isAutomatic, isLocked }) {
  const open = actions.includes("rematch") ? ["look-back", "rematch"] : actions;
  const visible = isAutomatic || actions.includes("roll") ? ["roll", "hold"] : open;
  const focused = buttons.find((button) => button === document.activeElement);
  for (const button of buttons) {
    button.hidden = !visible.includes(button.id);
    // Unlike `disabled`, this lets Roll keep the focus through the computer's turn.
    set(button, { "aria-disabled": isLocked || !open.includes(button.id) });
  }
  if (focused && (focused.hidden || !open.includes(focused.id))) focusMoves();
}

export function focusMoves() {
  buttons.find(({ hidden }) => !hidden)?.focus({ preventScroll: true });
}

/**
 * The letter that was typed or, in another alphabet, the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
const letter = ({ key, code }) => (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();

/** @param {(action: Action) => void} press */
export function onMove(press) {
  for (const action of ACTIONS) find(action, HTMLElement).addEventListener("click", () => press(action));
  addEventListener("keydown", (event) => {
    if (find("game", HTMLElement).hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) {
      // A held Enter would press a button again and again.
      if (event.key === "Enter") event.preventDefault();
      return;
    }
    const action = KEYS[letter(event)];
    if (action) press(action);
    if (letter(event) === "c") coachSwitch.click();
  });
}
