// Says what went wrong: beside the field at fault, or else in a notice at the top.

import { Refusal, Stopped, onAnswer } from "./api.js";
import { find, html, set } from "./dom.js";

const notice = find("trouble", HTMLElement);
const problem = html("p", { id: "problem", role: "alert" });

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  // A name such as `hold:20` or `mine.csv` keeps its spelling.
  return message.replace(/^(?![^\s"]+[:.]\S)./u, (first) => first.toUpperCase()) + (/[.?]$/.test(message) ? "" : ".");
}

/**
 * Lists what was assumed in reading an input.
 * @param {HTMLElement} list
 * @param {string[]} notes
 */
export function showNotes(list, notes) {
  list.replaceChildren(...notes.map((note) => html("li", {}, explain(note))));
  return list;
}

/** Whether the notice says that the engine does not answer, which any later answer disproves. */
let isOutage = false;

/**
 * @param {unknown} error
 * @param {string} consequence A sentence to go before it.
 */
export function showNotice(error, consequence = "") {
  if (error instanceof Stopped) return;
  isOutage = error instanceof Refusal && error.status === 0;
  notice.hidden = false;
  find("trouble-text", HTMLElement).textContent = consequence + explain(error);
}

/**
 * Marks the field that a refusal blames, if it is within `scope`.
 * @param {unknown} error
 * @param {HTMLElement} scope
 * @returns {boolean} Whether there was such a field.
 */
export function blame(error, scope) {
  if (!(error instanceof Refusal) || !error.field) return false;
  const seat = error.seat === undefined ? null : scope.querySelector(`li[data-seat="${error.seat}"]`);
  const selector = `[name="${error.field}"]:enabled:not([type=radio]:not(:checked))`;
  const field = seat?.querySelector(selector) ?? [...scope.querySelectorAll(selector)].find((one) => !one.closest("[hidden]"));
  if (!(field instanceof HTMLElement)) return false;
  showFieldError(field, seat ? `Seat ${Number(error.seat) + 1}: ${error.message}` : error);
  return true;
}

/**
 * @param {HTMLElement} field
 * @param {unknown} error
 */
export function showFieldError(field, error) {
  clearErrors();
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  problem.replaceChildren(...pointInto(field, explain(error)));
  field.closest(".fields, li")?.append(problem);
  set(field, { "aria-invalid": true, "aria-describedby": problem.id });
  field.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "center" });
}

/**
 * Selects the character of a formula that a message names, and returns the message with it marked.
 * @param {HTMLElement} field
 * @param {string} message
 */
function pointInto(field, message) {
  const [, opening, formula, rest, place] = message.match(/^(.*?`)(.*)(`: at character (\d+).*)$/s) ?? [];
  if (!place || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return [message];
  const at = Number(place) - 1;
  const start = field.value.length - field.value.replace(/^\s*(when\s*:)?\s*/i, "").length + at;
  field.setSelectionRange(start, start + 1);
  if (at > formula.length) return [message];
  return [opening, formula.slice(0, at), html("mark", {}, formula.charAt(at) || " "), formula.slice(at + 1), rest];
}

export function clearErrors() {
  notice.hidden = true;
  clearFieldError();
}

export function clearFieldError() {
  problem.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

// Any edit may have removed the cause, even one to another field.
addEventListener("input", clearFieldError, { capture: true });
find("dismiss", HTMLElement).addEventListener("click", clearErrors);
onAnswer(() => (notice.hidden ||= isOutage));
