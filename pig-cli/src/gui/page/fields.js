// Reads the fields of a form, and brings them back after a reload. The engine checks what they say.

/** @import { Options, Typed } from "./types.js" */
import { load, store } from "./storage.js";

/** Texts that are too long for their box, and stand in for it. @type {Map<Element, string>} */
export const attached = new Map();

/** Tells the page of a change that it made itself, as the browser does of the user's. @param {Element} field */
export const announceEdit = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {Element} group */
function controls(group) {
  return /** @type {HTMLInputElement[]} */ ([...group.querySelectorAll("input:not([type=file]), select, textarea")]);
}

/** @param {HTMLInputElement} control */
const isTicked = ({ type }) => type === "checkbox" || type === "radio";

/**
 * What the named fields say. Those that are switched off are left out, and so are blanks that are optional.
 * @param {Element} group
 * @returns {Typed}
 */
export function typed(group) {
  const live = controls(group).filter((control) => control.name && !control.disabled && (control.checked || !isTicked(control)));
  const text = (/** @type {HTMLInputElement} */ control) => attached.get(control) ?? control.value;
  const given = live.filter((control) => control.required || text(control).trim());
  return Object.fromEntries(given.map((control) => [control.name, control.type === "checkbox" || text(control)]));
}

/** Whether the fields are being filled from a link, which does not replace what the user has stored. */
let isBorrowed = false;
export const isBorrowing = () => isBorrowed;

/**
 * Runs `fill`, whose changes to the fields are not stored.
 * @param {() => void} fill
 */
export function borrowing(fill) {
  isBorrowed = true;
  fill();
  isBorrowed = false;
}

/**
 * Makes the named fields say `values`, as `typed` would give them. One that is left out is cleared or reset.
 * @param {Element} group
 * @param {Typed} values
 */
export function retype(group, values) {
  // In the order of the page, so that a choice of game has switched on the fields below it.
  for (const control of controls(group)) {
    if (!control.name || control.disabled) continue;
    const value = values[control.name];
    if (isTicked(control)) control.checked = String(value) === (control.type === "radio" ? control.value : "true");
    else if (control instanceof HTMLSelectElement) control.value = String(value ?? [...control.options].find((option) => option.defaultSelected)?.value ?? control.value);
    else control.value = String(value ?? "");
    for (const event of ["retype", "change"]) control.dispatchEvent(new Event(event, { bubbles: true }));
  }
}

/** @type {(a: Typed, b: Typed) => boolean} */
export const isSame = (a, b) => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/**
 * A place for what a form said. It is empty again once the command line asks for another set-up.
 * @param {string} name
 * @param {Options} options
 */
export function memory(name, options) {
  const key = `form:${name}`;
  const origin = JSON.stringify([options.setup, options.named]);
  /** Earlier releases seated `strategic` by default, and listed every opponent. Neither is a reason to forget. @param {string} earlier */
  const isOrigin = (earlier) =>
    earlier === origin ||
    (earlier.includes('"hold:8"') &&
      [earlier, earlier.replace('"strategic"', '"fair"')].some((one) => one.startsWith(origin.slice(0, -2))));
  const stored = load(key);
  return {
    /** @type {any[]} */
    values: isOrigin(String(stored?.origin)) && Array.isArray(stored.values) ? stored.values : [],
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
  for (const event of ["input", "change"]) group.addEventListener(event, () => isBorrowed || keep(state()));
}
