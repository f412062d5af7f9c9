// The Study view: a question, and what the engine found.

/** @import { Answer, Finding, Options, Typed } from "./types.js" */
import { link } from "./address.js";
import * as api from "./api.js";
import { dataTable } from "./data-table.js";
import { find, html, replace, set } from "./dom.js";
import { blame, clearErrors, explain, showNotes } from "./errors.js";
import { isSame, remember, typed } from "./fields.js";
import { fileNotes, fillFromFile } from "./files.js";
import { comparison, grade, holdValues, oneTurn } from "./findings.js";
import { chosenRules, moveRulesTo } from "./rules.js";
import { strategyField } from "./strategy-field.js";
import { rulesInWords } from "./words.js";
import { isSuperseded, resumable, resume } from "./work.js";

/** @typedef {{question: Typed, answer: Answer, finding: Finding}} Result */

/** @type {Record<string, (answer: any) => Finding>} */
const STUDIES = { turn: oneTurn, compare: comparison, holds: holdValues, grade };
const PROMPT = "Press “Find out” to run this study.";

const form = find("study-form", HTMLFormElement);
const panel = find("finding", HTMLElement);
const figure = html("figure", { class: "plot" });
const outOfDate = html("p", { class: "out-of-date", role: "status" });
const note = html("p", { class: "muted", role: "status" });

let current = "";
/** The latest result of each study. @type {Map<string, Result>} */
const results = new Map();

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
  const [formula, pasted] = [find("formula", HTMLTextAreaElement), find("pasted", HTMLTextAreaElement)];
  formula.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    find("ask", HTMLElement).click();
  });
  fillFromFile(find("pasted-file", HTMLInputElement), options.limits.text, pasted);
  find("ask-grade", HTMLElement).addEventListener("change", () => {
    formula.disabled = find("by-formula", HTMLElement).hidden = find("own-kind", HTMLSelectElement).value !== "formula";
    pasted.disabled = find("by-table", HTMLElement).hidden = !formula.disabled;
  });
  for (const name of Object.keys(STUDIES)) remember(find(`ask-${name}`, HTMLElement), options);
  for (const event of ["input", "change"]) form.addEventListener(event, markOutOfDate);
  // An edit takes the mark off the field at fault, so what was said of it goes too.
  form.addEventListener("input", () => (note.textContent = PROMPT));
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
  const kept = results.get(current);
  if (kept && isSame(kept.question, question())) show(kept);
  else run();
}

async function run() {
  const [name, asked, notes] = [current, question(), fileNotes(form)];
  clearErrors();
  results.delete(name);
  replace(panel);
  try {
    /** @type {Answer} */
    const answer = await resumable(`study:${name}`, panel, "Working it out…", (watch, isWanted) =>
      isWanted ? api.study(name, asked, watch) : Promise.reject(new api.Stopped(true)),
    );
    answer.notes.push(...notes);
    const result = { question: asked, answer, finding: STUDIES[name](answer) };
    results.set(name, result);
    show(result);
  } catch (error) {
    if (isSuperseded(error)) return;
    note.textContent = blame(error, form) ? "Fix the marked field, and ask again." : `${explain(error)} ${error instanceof api.Stopped ? PROMPT : ""}`;
    replace(panel, note);
  }
}

/** @param {Result} result */
function show({ answer, finding }) {
  replace(
    panel,
    outOfDate,
    html("p", { class: "muted" }, rulesInWords(answer)),
    html("p", { id: "sentence", role: "status" }, finding.sentence),
    showNotes(html("ul", { class: "assumed" }), answer.notes),
    figure,
    html("p", { class: "notes" }, finding.notes.map(explain).join(" ")),
    ...finding.tables.map((table) => dataTable(table, answer)),
  );
  markOutOfDate();
  draw();
}

function markOutOfDate() {
  const result = results.get(current);
  outOfDate.hidden = !result || isSame(result.question, question());
  outOfDate.textContent = outOfDate.hidden ? "" : "Out of date: the form has changed since this was worked out. Press “Find out” again.";
}

/** Charts are drawn to the width that there is, so that their text keeps its size. */
function draw() {
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const result = results.get(current);
  if (result && figure.clientWidth) figure.replaceChildren(result.finding.chart(figure.clientWidth / zoom));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  resume(`study:${current}`);
  // On a phone the progress, and then the answer, lie below the form.
  panel.scrollIntoView({ block: "nearest" });
  await run();
  if (results.has(current)) panel.scrollIntoView({ block: "nearest" });
});
addEventListener("resize", draw);
