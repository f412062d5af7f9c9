// What lasts from one visit to the next. Where storage is full or forbidden, it lasts until a reload.

/** Other pages on the same host, or on the same disk, share the storage. */
const PREFIX = "pig:";

/** What could not be stored. @type {Map<string, string>} */
const unstored = new Map();

/**
 * The value under `key`, or `undefined` if there is none that can be read.
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast a reload.
 */
export function store(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  return !unstored.has(key);
}

/** @param {string} key */
export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never stored.
  }
}

/**
 * The list under `key`, without any item that is damaged.
 * @template T
 * @param {string} key
 * @param {(item: any) => boolean} isWhole
 * @returns {T[]}
 */
export function loadList(key, isWhole) {
  const list = load(key);
  return Array.isArray(list) ? list.filter(isWhole) : [];
}
