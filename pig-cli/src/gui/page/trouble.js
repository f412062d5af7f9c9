// The notice that says what went wrong.

import { find } from "./dom.js";

const notice = find("trouble", HTMLElement);

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

/** @param {unknown} error */
export function showTrouble(error) {
  notice.hidden = false;
  find("trouble-text", HTMLElement).textContent = explain(error);
}

export function clearTrouble() {
  notice.hidden = true;
}

find("dismiss", HTMLElement).addEventListener("click", clearTrouble);
