// Says what went wrong: beside the field at fault, or else in a notice at the top.

import { Refusal, Stopped } from "./api.js";
import { find, html, set } from "./dom.js";

const notice = find("trouble", HTMLElement);
const problem = html("p", { id: "problem", role: "alert" });

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  // A last line of its own points into a formula.
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$|\n/.test(message) ? "" : ".");
}

/** @param {unknown} error */
export function showNotice(error) {
  if (error instanceof Stopped) return;
  notice.hidden = false;
  find("trouble-text", HTMLElement).textContent = explain(error);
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
  problem.textContent = explain(error);
  field.closest(".fields, li")?.append(problem);
  set(field, { "aria-invalid": true, "aria-describedby": problem.id });
  field.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "center" });
}

export function clearErrors() {
  notice.hidden = true;
  problem.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

find("dismiss", HTMLElement).addEventListener("click", clearErrors);
