// The rows of the set-up form that say who sits where, and with what head start.

/** @import { Entrant, Options } from "./types.js" */
import { find, html, set, svg } from "./dom.js";
import { announceEdit, memory, typed } from "./fields.js";
import { strategyField } from "./strategy-field.js";

const list = find("seat-fields", HTMLElement);
const addButton = find("add-seat", HTMLButtonElement);

/** @type {ReturnType<typeof seatRow>[]} */
let rows = [];

/** @returns {Entrant[]} */
const entrants = () => rows.map(({ item }) => ({ strategy: "", ...typed(item) }));

/** @param {Options} options */
export function buildSeatFields(options) {
  const { values, keep } = memory("seats", options);
  /** @param {Entrant} entrant */
  const add = (entrant) => {
    const row = seatRow(options, entrant);
    row.remove.addEventListener("click", () => {
      rows = rows.filter((other) => other !== row);
      renumber(options);
      announceEdit(list);
      addButton.focus();
    });
    rows.push(row);
    renumber(options);
    return row;
  };
  const kept = values.filter((entrant) => typeof entrant?.strategy === "string").slice(0, options.limits.players);
  (kept.length ? kept : options.setup.players).forEach(add);

  for (const event of ["input", "change"]) list.addEventListener(event, () => keep(entrants()));
  addButton.addEventListener("click", () => {
    add({ strategy: "human" }).name.focus();
    announceEdit(list);
  });
}

export function chosenSeats() {
  const all = entrants();
  return { players: all.map(({ name, strategy }) => ({ name, strategy })), start: all.map(({ start }) => start ?? 0) };
}

/**
 * @param {Options} options
 * @param {Entrant} entrant
 */
function seatRow(options, entrant) {
  const token = html("span", { class: "token", "aria-hidden": true });
  const name = html("input", { name: "name", placeholder: "Name", maxlength: options.limits.name, autocomplete: "off", value: entrant.name ?? "" });
  const { kind, custom, hint } = strategyField(options, "strategy", entrant.strategy, [new Option("A person", "human")]);
  const start = html("input", { name: "start", placeholder: "0", inputmode: "numeric", autocomplete: "off", value: entrant.start ?? "" });
  const cross = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: "M7 7l10 10M17 7L7 17" }));
  const remove = html("button", { class: "icon", type: "button" }, cross);
  return { item: html("li", {}, token, name, kind, start, remove, custom, hint), token, name, kind, custom, start, remove };
}

/** @param {Options} options */
function renumber({ limits }) {
  rows.forEach((row, index) => {
    const seat = `seat ${index + 1}`;
    set(row.item, { "data-seat": index });
    row.token.textContent = String(index + 1);
    set(row.name, { "aria-label": `Name in ${seat}` });
    set(row.kind, { "aria-label": `Who plays in ${seat}` });
    set(row.custom, { "aria-label": `Strategy in ${seat}` });
    set(row.start, { "aria-label": `Head start in ${seat}` });
    set(row.remove, { "aria-label": `Remove ${seat}` });
    row.remove.disabled = rows.length === 1;
  });
  list.replaceChildren(...rows.map(({ item }) => item));
  addButton.disabled = rows.length >= limits.players;
}
