// The rows of the set-up form that say who sits where.

/** @import { Entrant, Options } from "./types.js" */
import { find, html, set, svg } from "./dom.js";

const OTHER = "";
const list = find("seat-fields", HTMLElement);
const addButton = find("add-seat", HTMLButtonElement);

/** @type {ReturnType<typeof seatRow>[]} */
let rows = [];

/** @param {Options} options */
export function buildSeatFields(options) {
  /** @param {Entrant} entrant */
  const add = (entrant) => {
    const row = seatRow(options, entrant);
    row.remove.addEventListener("click", () => {
      rows = rows.filter((other) => other !== row);
      renumber(options);
      addButton.focus();
    });
    rows.push(row);
    renumber(options);
    return row;
  };
  options.setup.players.forEach(add);
  addButton.addEventListener("click", () => add({ strategy: "human" }).name.focus());
}

/** @returns {Entrant[]} */
export function chosenPlayers() {
  return rows.map(({ name, kind, custom }) => ({
    name: name.value.trim() || undefined,
    strategy: kind.value === OTHER ? custom.value : kind.value,
  }));
}

/**
 * @param {Options} options
 * @param {Entrant} entrant
 */
function seatRow({ opponents, limits }, entrant) {
  const token = html("span", { class: "token", "aria-hidden": true });
  const name = html("input", { placeholder: "Name", maxlength: limits.name, autocomplete: "off", value: entrant.name ?? "" });
  const computers = opponents.map(({ strategy }) => new Option(strategy, strategy));
  const kind = html(
    "select",
    {},
    new Option("A person", "human"),
    html("optgroup", { label: "A computer" }, ...computers, new Option("Another strategy…", OTHER)),
  );
  const custom = html("input", { class: "custom", placeholder: "hold:23", autocapitalize: "off", spellcheck: false });
  const hint = html("p", { class: "muted" });
  const cross = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: "M7 7l10 10M17 7L7 17" }));
  const remove = html("button", { class: "icon", type: "button" }, cross);

  const describe = () => {
    custom.required = kind.value === OTHER;
    custom.hidden = !custom.required;
    hint.hidden = kind.value === "human";
    hint.textContent =
      opponents.find(({ strategy }) => strategy === kind.value)?.description ??
      "As on the command line: hold:23, counter:keep-pace, or when:turn < 20 + (opponent - score) / 4.";
  };
  kind.value = entrant.strategy;
  kind.addEventListener("change", describe);
  describe();
  return { item: html("li", {}, token, name, kind, remove, custom, hint), token, name, kind, custom, remove };
}

/** @param {Options} options */
function renumber({ limits }) {
  rows.forEach((row, index) => {
    const seat = `seat ${index + 1}`;
    set(row.item, { "data-seat": index });
    row.token.textContent = String(index + 1);
    row.name.ariaLabel = `Name in ${seat}`;
    row.kind.ariaLabel = `Who plays in ${seat}`;
    row.custom.ariaLabel = `Strategy in ${seat}`;
    row.remove.ariaLabel = `Remove ${seat}`;
    row.remove.disabled = rows.length === 1;
  });
  list.replaceChildren(...rows.map(({ item }) => item));
  addButton.disabled = rows.length >= limits.players;
}
