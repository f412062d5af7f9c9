// Building elements. Text only ever becomes text nodes, so a name is never markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * The element with this id.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * A new HTML element.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * A new SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Sets attributes, where a name such as `--share` is a CSS property.
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
}

/**
 * Moves the focus to a part of the page, and brings it into view.
 * @param {HTMLElement} element
 */
export function focusOn(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Passes the focus to the surrounding part of the page, if it is within what is about to be removed.
 * @param {HTMLElement} leaving
 */
export function releaseFocus(leaving) {
  if (!leaving.contains(document.activeElement)) return;
  /** @type {HTMLElement | null} */ (leaving.closest('[tabindex="-1"]'))?.focus({ preventScroll: true });
}

/**
 * Replaces an element's children without losing the focus.
 * @param {HTMLElement} element
 * @param {...(Node | string)} children
 */
export function replace(element, ...children) {
  releaseFocus(element);
  element.replaceChildren(...children.filter(Boolean));
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  set(element, attributes);
  element.append(...children);
  return element;
}
