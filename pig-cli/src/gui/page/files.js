// Files that the user opens or downloads. None of them leaves the computer.

/** @import { Watch } from "./types.js" */
import { Stopped } from "./api.js";
import { html } from "./dom.js";
import { putText } from "./fields.js";
import { clearErrors, showFieldError } from "./errors.js";
import { watched } from "./work.js";

/**
 * Gives `use` the text of the file that is chosen. Another file, or another view, stops the work on it.
 * @param {HTMLInputElement} chooser
 * @param {number} limit The most bytes.
 * @param {(text: string, watch: Watch) => unknown} use
 */
export function onFile(chooser, limit, use) {
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    // Otherwise the same file, corrected, could not be chosen again.
    chooser.value = "";
    clearErrors();
    const place = /** @type {HTMLElement} */ (chooser.closest(".fields"));
    try {
      await watched(place, `Opening ${file.name}…`, async (watch) => use(await read(file, limit, watch), watch));
    } catch (error) {
      if (error instanceof Stopped) return;
      showFieldError(chooser, `Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`);
    }
  });
}

/**
 * @param {File} file
 * @param {number} limit
 * @param {Watch} watch
 */
async function read(file, limit, { signal }) {
  if (file.size > limit) throw new Error(`it is larger than the limit of ${limit >> 20} MiB`);
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  return decode(new Uint8Array(await Promise.race([file.arrayBuffer(), stopped])));
}

/**
 * Lets a file fill a box for pasted text.
 * @param {HTMLInputElement} chooser
 * @param {number} limit
 * @param {HTMLTextAreaElement} box
 */
export function fillFromFile(chooser, limit, box) {
  onFile(chooser, limit, (text) => {
    if (text.includes("\0")) throw new Error("it is not text; save it from the spreadsheet as CSV");
    putText(box, text);
  });
}

/**
 * Spreadsheets also save as UTF-16, and in the code page of Windows.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
