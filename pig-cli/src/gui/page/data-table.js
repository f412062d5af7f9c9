// A study's figures: the columns that matter on screen, and all of them as CSV.

/** @import { Answer, DataTable } from "./types.js" */
import { csv } from "./csv.js";
import { html } from "./dom.js";
import { download } from "./files.js";

/** The most characters in a cell of a spreadsheet. A longer table is known by its checksum alone. */
const MAX_CELL = 32_000;

/**
 * @param {DataTable} data
 * @param {Answer} answer
 */
export function dataTable({ name, title, key, rows, columns }, answer) {
  const save = html("button", { class: "quiet", type: "button", "aria-label": `Download CSV: ${title.toLowerCase()}` }, "Download CSV");
  save.addEventListener("click", () => {
    const whole = rows.map((row) => ({ ...row, ...setting(answer) }));
    download(`pig-${name}.csv`, csv([Object.keys(whole[0]), ...whole.map((row) => Object.values(row).map((value) => (`${value}`.length > MAX_CELL ? "" : (value ?? ""))))]));
  });

  const head = html("tr", {}, ...Object.keys(columns).map((heading) => html("th", { scope: "col" }, heading)));
  const body = rows.map((row) => html("tr", {}, ...Object.values(columns).map((cell) => html("td", {}, cell(row)))));
  const scroller = html("div", { tabindex: 0, role: "group", "aria-label": title }, html("table", {}, html("thead", {}, head), html("tbody", {}, ...body)));
  return html("div", { class: "data" }, html("details", {}, html("summary", {}, title), key ? html("p", { class: "muted" }, key) : "", scroller), save);
}

/**
 * The columns that say which experiment made a row, named and written as the terminal's are.
 * @param {Answer} answer
 */
function setting({ rules, goal, sides, bust, must_roll_doubles, outcomes, table, checksum, start, fill }) {
  const used = Object.entries({ rules, goal, sides, outcomes: outcomes ?? table, outcomes_checksum: checksum, bust, must_roll_doubles, start, fill }).filter(([, value]) => value);
  return Object.fromEntries(used.map(([column, value]) => [column, typeof value === "string" ? value : JSON.stringify(value)]));
}
