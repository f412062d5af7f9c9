// Reads the fields of a form, and brings them back after a reload. The engine checks what they say.

/** @import { Options, Typed } from "./types.js" */
import { load, store } from "./storage.js";

/** A longer text would freeze its box, and crowd games out of storage. */
const MAX_SHOWN = 100_000;

/** The longer texts, which stand in for a box that is left empty. @type {Map<Element, string>} */
const attached = new Map();

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
export function putText(box, text) {
  const isLong = text.length > MAX_SHOWN;
  attached.set(box, isLong ? text : "");
  box.value = isLong ? "" : text;
  box.placeholder = isLong ? "The table is in use, but too long to show." : "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!(event.target instanceof HTMLTextAreaElement) || text.length <= MAX_SHOWN) return;
  event.preventDefault();
  putText(event.target, text);
});

/** @param {Element} group */
function controls(group) {
  return /** @type {HTMLInputElement[]} */ ([...group.querySelectorAll("input:not([type=file]), select, textarea")]);
}

/** @param {HTMLInputElement} control */
const isTicked = ({ type }) => type === "checkbox" || type === "radio";

/**
 * What the named fields say. Those that are blank or switched off are left out.
 * @param {Element} group
 * @returns {Typed}
 */
export function typed(group) {
  const live = controls(group).filter((control) => control.name && !control.disabled && (control.checked || !isTicked(control)));
  const entries = live.map((control) => [control.name, control.type === "checkbox" || (control.value.trim() ? control.value : attached.get(control))]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/**
 * A place for what a form said. It is empty again once the command line asks for another set-up.
 * @param {string} name
 * @param {Options} options
 */
export function memory(name, options) {
  const key = `form:${name}`;
  const origin = JSON.stringify([options.setup, options.opponents.map(({ strategy }) => strategy)]);
  const stored = load(key);
  return {
    /** @type {any[]} */
    values: stored?.origin === origin && Array.isArray(stored.values) ? stored.values : [],
    /** @param {unknown[]} values */
    keep: (values) => store(key, { origin, values }),
  };
}

/**
 * Fills in a fixed group of fields as it last was, and keeps each change.
 * @param {HTMLElement} group
 * @param {Options} options
 */
export function remember(group, options) {
  const { values, keep } = memory(group.id, options);
  const all = controls(group);
  if (values.length === all.length) {
    all.forEach((control, index) => Object.assign(control, { [isTicked(control) ? "checked" : "value"]: values[index] }));
  }
  for (const control of all) control.dispatchEvent(new Event("change", { bubbles: true }));
  const state = () => all.map((control) => (isTicked(control) ? control.checked : control.value));
  for (const event of ["input", "change"]) group.addEventListener(event, () => keep(state()));
}
