// The Study view: a question, and what the engine found.

/** @import { Answer, Finding, Options, Typed } from "./types.js" */
import { here, link } from "./address.js";
import * as api from "./api.js";
import { dataTable } from "./data-table.js";
import { find, html, replace, set } from "./dom.js";
import { blame, clearErrors, explain, showNotes } from "./errors.js";
import { buildExperiment, oneTurn } from "./experiment.js";
import { borrowing, isBorrowing, isSame, remember, retype, typed } from "./fields.js";
import { fileNotes, fillFromFile } from "./files.js";
import { comparison, holdValues } from "./findings.js";
import { grade } from "./grade.js";
import { linkedQuestion, whyNoLink, whyNotAsked } from "./question-link.js";
import { withReadout } from "./readout.js";
import { chosenRules, moveRulesTo } from "./rules.js";
import { strategyField } from "./strategy-field.js";
import { rulesInWords } from "./words.js";
import { isSuperseded, resumable, resume } from "./work.js";

/** @typedef {{question: Typed, answer: Answer, finding: Finding}} Result */

/** @type {Record<string, (answer: any, question: Typed) => Finding>} */
const STUDIES = { turn: oneTurn, compare: comparison, holds: holdValues, grade };
const PROMPT = "Press “Find out” to run this study.";

const form = find("study-form", HTMLFormElement);
const panel = find("finding", HTMLElement);
const figure = html("figure", { class: "plot" });
const outOfDate = html("p", { class: "out-of-date", role: "status" });
const note = html("p", { class: "muted", role: "status" });
const sentence = html("p", { id: "sentence", role: "status" });
const predicting = find("predicting", HTMLInputElement);
const share = html("button", { id: "share", class: "link", type: "button" }, "Copy a link to this question");
const shared = html("p", { id: "shared", class: "muted", role: "status" });

let current = "";
/** The latest result of each study. @type {Map<string, Result>} */
const results = new Map();

const question = () => ({ ...chosenRules(), ...typed(find(`ask-${current}`, HTMLElement)) });

/** @type {Map<Element, ReturnType<typeof strategyField>>} */
const strategyFields = new Map();

/** @param {Options} options */
export function buildStudies(options) {
  for (const place of form.querySelectorAll("label[data-field]")) {
    const { field = "", strategy = "", blank } = /** @type {HTMLElement} */ (place).dataset;
    const { kind, custom, hint } = strategyField(options, field, strategy, blank ? [new Option(blank, "")] : []);
    set(custom, { "aria-label": `${place.textContent}, typed` });
    strategyFields.set(place, { kind, custom, hint });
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
  remember(find("turn-options", HTMLElement), options);
  buildExperiment(showTurnAgain, slideTo);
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
  find("turn-options", HTMLElement).hidden = current !== "turn";
  find("tries", HTMLElement).hidden = current !== "grade";
  const linked = linkedQuestion(here());
  const refusal = linked && adopt(linked);
  const kept = results.get(current);
  if (refusal) {
    results.delete(current);
    note.textContent = refusal;
    replace(panel, note);
  } else if (kept && isSame(kept.question, question())) show(kept);
  else run();
}

/**
 * Puts a link's question into the form, and says what stands in the way of asking it, if anything does.
 * @param {Typed} linked
 */
function adopt({ predict, ...linked }) {
  borrowing(() => {
    if (current === "turn") retype(find("turn-options", HTMLElement), { predict });
    if (current === "grade") select(find("own-kind", HTMLSelectElement), "pasted" in linked ? "table" : "formula");
    retype(find("rules", HTMLElement), linked);
    retype(find(`ask-${current}`, HTMLElement), linked);
    chooseStrategies(linked);
  });
  return whyNotAsked(linked, question());
}

/**
 * Sets each strategy of the study that is shown. One that `values` leaves out is blank, or else as it first was.
 * @param {Typed} values
 */
function chooseStrategies(values) {
  for (const [place, { kind, custom }] of strategyFields) {
    if (!(place instanceof HTMLElement) || !place.closest(`#ask-${current}`) || place.closest("[hidden]")) continue;
    const { field = "", strategy, blank } = place.dataset;
    const wanted = String(values[field] ?? (blank ? "" : strategy));
    const isListed = [...kind.options].some(({ value }) => value === wanted);
    if (!isListed) custom.value = wanted;
    select(kind, isListed ? wanted : "other");
  }
}

/** @type {(list: HTMLSelectElement, value: string) => void} */
function select(list, value) {
  list.value = value;
  list.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @param {{isQuiet?: boolean}} how A quiet run leaves the last result up until the next comes, so that a slider can be dragged. */
async function run({ isQuiet = false } = {}) {
  const [name, asked, notes] = [current, question(), fileNotes(form)];
  clearErrors();
  results.delete(name);
  if (isQuiet) {
    resume(`study:${name}`);
    markOutOfDate();
  } else replace(panel);
  try {
    /** @type {Answer} */
    const answer = await resumable(`study:${name}`, panel, "Working it out…", (watch, isWanted) =>
      isWanted ? api.study(name, asked, watch) : Promise.reject(new api.Stopped(true)),
    );
    answer.notes.push(...notes);
    const result = { question: asked, answer, finding: STUDIES[name](answer, asked) };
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
  // A status that is set again is read out again.
  if (sentence.textContent !== finding.sentence) sentence.textContent = finding.sentence;
  shared.textContent = "";
  const above = [
    outOfDate,
    html("p", { class: "muted" }, [rulesInWords(answer), answer.checksum && `outcomes ${answer.checksum}`].filter(Boolean).join(" · ")),
    sentence,
    ...(finding.lead ?? []).map((paragraph) => html("p", { class: "lead" }, paragraph)),
    showNotes(html("ul", { class: "assumed" }), answer.notes),
  ];
  const below = [
    figure,
    html("p", { class: "notes" }, finding.notes.map(explain).join(" ")),
    ...finding.tables.map((table) => dataTable(table, answer)),
    html("div", {}, share, shared),
  ];
  const { controls } = finding;
  if (controls?.parentElement === panel) {
    // Taking a control out of the page would end a drag and lose the focus.
    for (const part of [...panel.children]) if (part !== controls) part.remove();
    controls.before(...above);
    controls.after(...below);
  } else replace(panel, ...above, controls ?? "", ...below);
  markOutOfDate();
  draw();
}

function showTurnAgain() {
  const result = results.get("turn");
  if (result && current === "turn") show(result);
}

let isSliding = false;

/** Follows the slider a request at a time, since stopping one can cost more than finishing it. @param {string} strategy */
async function slideTo(strategy) {
  chooseStrategies({ strategy });
  if (isSliding) return;
  isSliding = true;
  /** @type {Typed} */
  let asked;
  do {
    asked = question();
    await run({ isQuiet: true });
  } while (current === "turn" && !isSame(asked, question()));
  isSliding = false;
}

/**
 * All that it takes to get a result again, with the seed that was drawn for it.
 * @param {Result} result
 * @returns {Typed}
 */
function wholeQuestion({ question: asked, answer }) {
  return { ...asked, ...("seed" in answer && { seed: answer.seed }), predict: current === "turn" && predicting.checked };
}

/** The address carries the question while the form still asks it. After an edit, a reload is to bring back the edit. */
function markOutOfDate() {
  if (isBorrowing()) return;
  const result = results.get(current);
  const isCurrent = result && isSame(result.question, question());
  outOfDate.hidden = !result || Boolean(isCurrent);
  outOfDate.textContent = outOfDate.hidden ? "" : "Out of date: the form has changed since this was worked out. Press “Find out” again.";
  const fields = isCurrent && !whyNoLink(result.question) ? wholeQuestion(result) : {};
  const { game, view, study = current } = here();
  if (view === "study" && study === current && current) setAddress({ game, view, study, ...fields });
}

/** @param {Typed} address */
function setAddress(address) {
  try {
    if (link(address) !== location.hash) history.replaceState(null, "", link(address));
  } catch {
    // Safari refuses more than 100 changes in a few seconds, which a slider can make.
  }
}

async function copyLink() {
  const result = results.get(current);
  if (!result) return;
  const refusal = whyNoLink(result.question);
  if (refusal) return replace(shared, refusal);
  const address = new URL(link({ view: "study", study: current, ...wholeQuestion(result) }), location.href);
  const isCopied = await navigator.clipboard?.writeText(address.href).then(() => true, () => false);
  const isLocal = address.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(address.hostname);
  const box = html("input", { readonly: true, value: address.href, "aria-label": "The link" });
  replace(shared, isCopied ? "Copied." : "Copy it from here.", isLocal ? " On another computer, put the part from # on after the address of its own copy of this page." : "", box);
  box.select();
}

let drawnWidth = 0;

/** Charts are drawn to the width that there is, so that their text keeps its size. */
function draw() {
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const result = results.get(current);
  if (!result || !figure.clientWidth) return;
  drawnWidth = figure.clientWidth;
  const chart = result.finding.chart(drawnWidth / zoom);
  replace(figure, chart instanceof SVGElement ? withReadout(chart) : chart);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  resume(`study:${current}`);
  // On a phone the progress, and then the answer, lie below the form.
  panel.scrollIntoView({ block: "nearest" });
  await run();
  if (results.has(current)) panel.scrollIntoView({ block: "nearest" });
});
share.addEventListener("click", copyLink);
// A phone resizes as it scrolls, and a new chart would lose the value that was being read.
addEventListener("resize", () => figure.clientWidth !== drawnWidth && draw());
