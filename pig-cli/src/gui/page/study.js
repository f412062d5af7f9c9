// The Study view: a question, and what the engine found.

/** @import { DataTable, Finding, Options, Rules } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { csv } from "./csv.js";
import { find, html, set } from "./dom.js";
import { remember, typed } from "./fields.js";
import { download, fillFromFile } from "./files.js";
import { comparison, grade, holdValues, oneTurn } from "./findings.js";
import { chosenRules, moveRulesTo } from "./rules.js";
import { strategyField } from "./strategy-field.js";
import { blame, clearErrors, explain } from "./errors.js";
import { rulesInWords, title } from "./words.js";
import { isSuperseded, watched } from "./work.js";

/** @type {Record<string, (answer: any) => Finding>} */
const STUDIES = { turn: oneTurn, compare: comparison, holds: holdValues, grade };

const form = find("study-form", HTMLFormElement);
const result = find("finding", HTMLElement);
const figure = html("figure", { class: "plot" });

let current = "";
/** The latest answer of each study, and its question. @type {Map<string, {question: string, answer: Rules}>} */
const answers = new Map();
/** @type {Finding | null} */
let shown = null;

const question = () => ({ ...chosenRules(), ...typed(find(`ask-${current}`, HTMLElement)) });

/** @param {Options} options */
export function buildStudies(options) {
  for (const place of form.querySelectorAll("label[data-field]")) {
    const { field = "", strategy = "", blank } = /** @type {HTMLElement} */ (place).dataset;
    const { kind, custom, hint } = strategyField(options, field, strategy, blank ? [new Option(blank, "")] : []);
    set(custom, { "aria-label": `${place.textContent}, typed` });
    place.append(kind);
    place.after(custom, hint);
  }
  const [formula, pasted] = [find("formula", HTMLInputElement), find("pasted", HTMLTextAreaElement)];
  fillFromFile(find("pasted-file", HTMLInputElement), options.limits.text, pasted);
  find("ask-grade", HTMLElement).addEventListener("change", () => {
    formula.disabled = find("by-formula", HTMLElement).hidden = find("own-kind", HTMLSelectElement).value !== "formula";
    pasted.disabled = find("by-table", HTMLElement).hidden = !formula.disabled;
  });
  for (const name of Object.keys(STUDIES)) remember(find(`ask-${name}`, HTMLElement), options);
}

/**
 * @param {string | undefined} wanted
 * @param {string | undefined} game The tab's game, which the links keep.
 */
export function showStudy(wanted, game) {
  current = Object.keys(STUDIES).find((name) => name === wanted) ?? (current || "turn");
  moveRulesTo("study-rules");
  for (const study of Object.keys(STUDIES)) {
    find(`ask-${study}`, HTMLElement).hidden = study !== current;
    set(find(`tab-${study}`, HTMLElement), { href: link({ game, view: "study", study }), "aria-current": study === current && "page" });
  }
  const kept = answers.get(current);
  if (kept?.question === JSON.stringify(question())) show(kept.answer);
  else run();
}

/** @returns {Promise<boolean>} Whether there is something to show. */
async function run() {
  const [name, asked] = [current, question()];
  clearErrors();
  shown = null;
  result.replaceChildren();
  try {
    /** @type {Rules} */
    const answer = await watched(result, "Working it out…", (watch) => api.study(name, asked, watch));
    answers.set(name, { question: JSON.stringify(asked), answer });
    show(answer);
  } catch (error) {
    if (isSuperseded(error)) return false;
    result.replaceChildren(html("p", { class: "muted", role: "status" }, blame(error, form) ? "Fix the marked field, and ask again." : explain(error)));
  }
  return shown !== null;
}

/** @param {Rules} answer */
function show(answer) {
  shown = STUDIES[current](answer);
  result.replaceChildren(
    html("p", { class: "muted" }, rulesInWords(answer)),
    html("p", { id: "sentence", role: "status" }, shown.sentence),
    figure,
    html("p", { class: "notes" }, shown.notes.map(explain).join(" ")),
    ...shown.tables.map(dataTable),
  );
  draw();
}

/** Charts are drawn to the width that there is, so that their text keeps its size. */
function draw() {
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  if (shown && figure.clientWidth) figure.replaceChildren(shown.chart(figure.clientWidth / zoom));
}

/** @param {DataTable} data */
function dataTable({ name, title: heading, key, rows }) {
  const columns = Object.keys(rows[0]);
  const values = rows.map((row) => columns.map((column) => row[column] ?? ""));
  const save = html("button", { class: "quiet", type: "button", "aria-label": `Download CSV: ${heading.toLowerCase()}` }, "Download CSV");
  save.addEventListener("click", () => download(`pig-${name}.csv`, csv([columns, ...values])));

  /** @param {string | number} value */
  const cell = (value) => html("td", {}, String(typeof value === "string" || Number.isInteger(value) ? value : Number(value.toPrecision(5))));
  const head = html("tr", {}, ...columns.map((column) => html("th", { scope: "col" }, title(column.replaceAll("_", " ")))));
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, ...values.map((row) => html("tr", {}, ...row.map(cell)))));
  const scroller = html("div", { tabindex: 0, role: "group", "aria-label": heading }, table);
  return html("div", { class: "data" }, html("details", {}, html("summary", {}, heading), key ? html("p", { class: "muted" }, key) : "", scroller), save);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // On a phone the progress, and then the answer, lie below the form.
  result.scrollIntoView({ block: "nearest" });
  if (await run()) result.scrollIntoView({ block: "nearest" });
});
addEventListener("resize", draw);
