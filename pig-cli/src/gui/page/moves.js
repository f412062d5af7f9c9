// The buttons and keys that make moves.

/** @import { Action, Game } from "./types.js" */
import { find, set } from "./dom.js";

/** @type {Record<Action, string>} */
const KEYS = { roll: "r", hold: "h", next: "n", rematch: "m" };
/** A game is won by a roll, so "Look back" takes the place and the focus of Roll: one press too many does no harm. */
const buttons = ["look-back", ...Object.keys(KEYS)].map((id) => find(id, HTMLButtonElement));

/**
 * @param {Game} game
 * @param {{isAutomatic: boolean, isLocked: boolean}} state Whether a computer is moving by itself, and whether presses must wait.
 */
export function offerMoves({ actions, winner, no_play, turn }, { isAutomatic, isLocked }) {
  const open = winner !== null || no_play ? ["look-back", ...actions] : actions;
  const visible = isAutomatic || actions.includes("roll") ? ["roll", "hold"] : open;
  const focused = buttons.find((button) => button === document.activeElement);
  for (const button of buttons) {
    button.hidden = !visible.includes(button.id);
    // Unlike `disabled`, this lets Roll keep the focus through the computer's turn.
    set(button, { "aria-disabled": isLocked || !open.includes(button.id) });
  }
  find("banks", HTMLElement).textContent = actions.includes("hold") ? `bank ${turn}` : "";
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

/**
 * Gives the game a key, which counts once however long it is held.
 * @param {string} key
 * @param {() => void} act
 */
export function onKey(key, act) {
  addEventListener("keydown", (event) => {
    if (find("game", HTMLElement).hidden || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (letter(event) === key) act();
  });
}

/** @param {(action: Action, isPointed: boolean) => void} press */
export function onMove(press) {
  for (const [action, key] of /** @type {[Action, string][]} */ (Object.entries(KEYS))) {
    const button = find(action, HTMLElement);
    button.addEventListener("click", ({ detail }) => press(action, detail > 0));
    onKey(key, () => press(action, false));
  }
  // A held Enter would press a button again and again.
  find("game", HTMLElement).addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
