// Files that the user opens or downloads. None of them leaves the computer.

/** @import { Decoded, Watch } from "./types.js" */
import { Stopped } from "./api.js";
import { html } from "./dom.js";
import { announceEdit, attached } from "./fields.js";
import { clearErrors, explain, showFieldError } from "./errors.js";
import { count } from "./words.js";
import { watched } from "./work.js";

/** A longer text would freeze its box, and crowd games out of storage. */
const MAX_SHOWN = 100_000;

/** @typedef {{limit: number, format: string}} Wanted The most bytes, and what to advise saving a file as. */

/**
 * Gives `use` the text of the file that is chosen. Another file, or another view, stops the work on it.
 * @param {HTMLInputElement} chooser
 * @param {Wanted} wanted
 * @param {(decoded: Decoded, watch: Watch) => unknown} use
 */
export function onFile(chooser, wanted, use) {
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    // Otherwise the same file, corrected, could not be chosen again.
    chooser.value = "";
    clearErrors();
    const place = /** @type {HTMLElement} */ (chooser.closest(".fields"));
    try {
      await watched(place, `Opening ${file.name}…`, async (watch) => use(await read(file, wanted, watch), watch));
    } catch (error) {
      if (error instanceof Stopped) return;
      showFieldError(chooser, `Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`);
    }
  });
}

/**
 * @param {File} file
 * @param {Wanted} wanted
 * @param {Watch} watch
 * @returns {Promise<Decoded>}
 */
async function read(file, { limit, format }, { signal }) {
  if (file.size > limit) throw new Error(`it is larger than the limit of ${limit >> 20} MiB`);
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const { text, isGuessed } = decode(new Uint8Array(await Promise.race([file.arrayBuffer(), stopped])));
  const fix = `save it as "${format}"`;
  if (text.includes("\0")) throw new Error(`it is not text; ${fix}`);
  return { text, file: file.name, notes: isGuessed ? [`${file.name}: it is not UTF-8, and was taken for Windows-1252; if letters look wrong, ${fix}`] : [] };
}

/**
 * Spreadsheets also save as UTF-16, and in the code page of Windows.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isGuessed: false };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), isGuessed: true };
  }
}

/**
 * Lets a file, or a long paste, fill a box. What is said of it below the box lasts until the box is edited.
 * @param {HTMLInputElement} chooser
 * @param {number} limit
 * @param {HTMLTextAreaElement} box
 */
export function fillFromFile(chooser, limit, box) {
  const note = html("p", { class: "assumed file-note", role: "status" });
  const remove = html("button", { class: "link", type: "button", hidden: true }, "Remove the table");
  box.closest("label")?.after(note, remove);

  /** @param {Decoded} decoded */
  const put = ({ text, file = "", notes }) => {
    box.dataset.file = file;
    const isLong = text.length > MAX_SHOWN;
    if (isLong) attached.set(box, text);
    else attached.delete(box);
    box.value = isLong ? "" : text;
    box.placeholder = isLong ? `A table of ${count(text.trim().split("\n").length, "line")} is in use, but too long to show.` : "";
    [note.textContent, remove.hidden] = [notes.map(explain).join(" "), !isLong];
    announceEdit(box);
  };
  onFile(chooser, { limit, format: "CSV UTF-8" }, put);
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MAX_SHOWN) return;
    event.preventDefault();
    put({ text, notes: [] });
  });
  const detach = () => put({ text: box.value, notes: [] });
  box.addEventListener("input", ({ isTrusted }) => isTrusted && (attached.has(box) || note.textContent || box.dataset.file) && detach());
  box.addEventListener("retype", () => (attached.has(box) || box.dataset.file) && detach());
  // An empty box has nothing to delete, so these keys send no input.
  box.addEventListener("keydown", ({ key }) => attached.has(box) && ["Backspace", "Delete"].includes(key) && detach());
  remove.addEventListener("click", () => {
    box.focus();
    detach();
  });
}

/**
 * What was assumed of the files that are in use in a form.
 * @param {HTMLElement} form
 */
export const fileNotes = (form) => [...form.querySelectorAll(".file-note")].flatMap((note) => (!note.closest("[hidden]") && note.textContent) || []);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
