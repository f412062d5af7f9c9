// Carries requests to the engine in this file, and keeps the games in the browser's storage.

/** @import { Reply, Send, Watch } from "../../src/gui/page/types.js" */
import { forget, load, loadList, store } from "../../src/gui/page/storage.js";
import { WorkerQueue } from "./queue.js";

/** The games kept. One more pushes out the one that has been idle longest. */
const MAX_GAMES = 100;
const GONE = `That game is not in this browser, which keeps the latest ${MAX_GAMES} that were played in it. Open its record, or start a new one.`;

/** Moves never wait for best play, nor either of them for a study. */
const queues = { play: new WorkerQueue(), solver: new WorkerQueue(), study: new WorkerQueue(), three: new WorkerQueue() };
/** The status with which the other workers leave a request to `three`. Its message names the solve. */
const NEEDS_THREE = 421;
const UNANSWERED = { status: 0, body: {} };

/** The latest solve for three players, and the requests that wait for it. @type {{name: string, control: AbortController, waiting: Set<Watch>} | undefined} */
let solve;

// A browser optimises only code that has run, so a small solve now speeds up the first real one.
queues.study.enqueue(() => queues.study.ask({ path: "map", body: JSON.stringify({ goal: 50 }) }));

/** The ids of the games that are kept, from the last to be played. @type {() => string[]} */
export const storedGames = () => loadList("games", (id) => typeof id === "string");

/** @type {Send} */
export async function send(path, body, watch) {
  const queue = /(coach|review|position|map)$/.test(path) ? queues.solver : path.startsWith("studies/") ? queues.study : queues.play;
  const reply = await run(queue, path, body, watch, watch);
  return reply.status === NEEDS_THREE ? runAmongThree(reply.body.error, path, body, watch) : reply;
}

/**
 * A solve for three is long, so it goes on while another view is shown. Only Stop, or a need for another solve, ends it.
 * @param {string} name
 * @param {string} path
 * @param {object | undefined} body
 * @param {Watch | undefined} watch
 * @returns {Promise<Reply>}
 */
async function runAmongThree(name, path, body, watch) {
  if (solve?.name !== name || solve.control.signal.aborted) {
    solve?.control.abort();
    solve = { name, control: new AbortController(), waiting: new Set() };
  }
  const { control, waiting } = solve;
  if (watch) waiting.add(watch);
  /** @type {Reply} */
  const reply = await new Promise((resolve) => {
    watch?.signal.addEventListener("abort", () => resolve(UNANSWERED));
    run(queues.three, path, body, watch, { signal: control.signal, onProgress: (done) => waiting.forEach((one) => one.onProgress(done)) }).then(resolve);
  });
  if (watch) waiting.delete(watch);
  // To stop the coach is not to stop a computer that needs the same solve for its move.
  if (watch?.signal.reason?.isByUser && !waiting.size) control.abort();
  return reply;
}

/**
 * @param {WorkerQueue} queue
 * @param {string} path
 * @param {object | undefined} body
 * @param {Watch | undefined} asker Once it has left, the request changes no game.
 * @param {Watch | undefined} work Hears the worker's progress, and may end it.
 * @returns {Promise<Reply>}
 */
function run(queue, path, body, asker, work) {
  return queue.enqueue(async () => {
    if (asker?.signal.aborted) return UNANSWERED;
    // Read for each request, since another tab may have moved.
    const [, id, rest] = path.match(/^games\/([^/]*)(.*)/) ?? [];
    const saved = id && load(`game:${id}`);
    if (id && !saved) return { status: 404, body: { error: GONE } };
    const related = rest === "/rematch" ? rematchOf(id) : rest === "/practice" ? load(`game:${id}-practice`) : undefined;
    const reply = await queue.ask({ path, body: JSON.stringify(body), saved, related, defer_three: queue !== queues.three }, work);
    if (reply.saved && !asker?.signal.aborted) reply.body.unsaved = !keep(reply.saved, body !== undefined);
    return reply;
  });
}

/** @param {string} id */
const rematchOf = (id) => storedGames().map((other) => load(`game:${other}`)).find((game) => game?.previous === id);

/**
 * @param {{id: string, version: number}} game
 * @param {boolean} isPlayed Whether it was more than looked at.
 * @returns {boolean} Whether it will outlast a reload.
 */
function keep(game, isPlayed) {
  const key = `game:${game.id}`;
  if (isPlayed) {
    const ids = [game.id, ...storedGames().filter((id) => id !== game.id)];
    for (const idle of ids.splice(MAX_GAMES)) forget(`game:${idle}`);
    store("games", ids);
  }
  return load(key)?.version > game.version || store(key, game);
}
