// The address says what is shown, so a reload keeps it and each tab has its own.

/**
 * @typedef {object} Address
 * @property {string} [game] The id of the tab's game.
 * @property {string} [view] The game itself, if left out.
 * @property {string} [rules] `form`, for a map of the form's rules and not the game's.
 * @property {string} [study] The fields of its question may follow.
 */

/** @param {Address | Record<string, unknown>} address */
export function link(address) {
  return `#${new URLSearchParams(Object.entries(address).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])))}`;
}

/** @returns {Address} */
export function here() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
