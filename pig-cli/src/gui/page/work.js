// Shows the progress of a request that takes a while, with a button to stop it.

/** @import { Watch } from "./types.js" */
import { Stopped } from "./api.js";
import { html, releaseFocus } from "./dom.js";
import { loadList, store } from "./storage.js";

/** Milliseconds within which an answer needs no word of explanation. */
const PROGRESS_DELAY = 400;
/** How many pieces of stopped work are remembered. */
const MAX_STOPPED = 20;

/** @type {Map<HTMLElement, AbortController>} */
const running = new Map();

/**
 * Makes a request, whose progress is shown in `place`. It stops the one that was shown there.
 * @template T
 * @param {HTMLElement} place
 * @param {string} label
 * @param {(watch: Watch) => Promise<T>} request
 */
export async function watched(place, label, request) {
  running.get(place)?.abort(new Stopped(false));
  const control = new AbortController();
  running.set(place, control);

  const bar = html("progress", { "aria-label": label });
  const stop = html("button", { class: "quiet", type: "button" }, "Stop");
  stop.addEventListener("click", () => control.abort(new Stopped(true)));
  const panel = html("div", { class: "work" }, html("p", { role: "status" }, label), bar, stop);
  const timer = setTimeout(() => place.append(panel), PROGRESS_DELAY);
  try {
    return await request({ signal: control.signal, onProgress: (done) => done > 0 && (bar.value = done) });
  } finally {
    clearTimeout(timer);
    releaseFocus(panel);
    panel.remove();
    if (running.get(place) === control) running.delete(place);
  }
}

/** @type {() => string[]} */
const stopped = () => loadList("stopped", (key) => typeof key === "string");

/**
 * As `watched`, for work that the page starts by itself. Once the user has stopped it, `request`
 * hears that it is not wanted, even after a reload, until it is resumed or succeeds all the same.
 * @template T
 * @param {string} key
 * @param {HTMLElement} place
 * @param {string} label
 * @param {(watch: Watch, isWanted: boolean) => Promise<T>} request
 */
export async function resumable(key, place, label, request) {
  const isWanted = !stopped().includes(key);
  try {
    const answer = await watched(place, label, (watch) => request(watch, isWanted));
    if (!isWanted) resume(key);
    return answer;
  } catch (error) {
    if (isWanted && error instanceof Stopped && error.isByUser) store("stopped", [key, ...stopped()].slice(0, MAX_STOPPED));
    throw error;
  }
}

/** @param {string} key */
export function resume(key) {
  store("stopped", stopped().filter((other) => other !== key));
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => void} restart
 */
export function resumeButton(key, label, restart) {
  const button = html("button", { class: "link", type: "button" }, label);
  button.addEventListener("click", () => {
    resume(key);
    restart();
  });
  return button;
}

/** Stops every request, so that nothing is worked out for a view that was left. */
export function stopWork() {
  for (const control of running.values()) control.abort(new Stopped(false));
}

/**
 * Whether a request failed only because the page has moved on, so that nothing is to be said of it.
 * @param {unknown} error
 */
export const isSuperseded = (error) => error instanceof Stopped && !error.isByUser;
