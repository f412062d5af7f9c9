// Carries requests to the engine in this file, and keeps the games in the browser's storage.

/** @import { Send } from "../../src/gui/page/types.js" */
import { forget, load, loadList, store } from "../../src/gui/page/storage.js";
import { WorkerQueue } from "./queue.js";

/** The games kept. One more pushes out the one that has been idle longest. */
const MAX_GAMES = 100;
const GONE = `That game is not in this browser, which keeps the latest ${MAX_GAMES} that were played in it. Open its record, or start a new one.`;

/** Moves never wait for the coach, nor either of them for a study. */
const queues = { play: new WorkerQueue(), coach: new WorkerQueue(), study: new WorkerQueue() };

// A browser optimises only code that has run, so a small solve now speeds up the first real one.
queues.study.enqueue(() => queues.study.ask({ path: "map", body: JSON.stringify({ goal: 50 }) }));

/** @type {Send} */
export function send(path, body, watch) {
  const queue = /\/(coach|review)$/.test(path) ? queues.coach : /^studies\/|map$/.test(path) ? queues.study : queues.play;
  return queue.enqueue(async () => {
    // Read for each request, since another tab may have moved.
    const id = path.match(/^games\/([^/]*)/)?.[1];
    const saved = id && load(`game:${id}`);
    if (id && !saved) return { status: 404, body: { error: GONE } };
    const reply = await queue.ask({ path, body: JSON.stringify(body), saved }, watch);
    if (reply.saved) reply.body.unsaved = !keep(reply.saved);
    return reply;
  });
}

/**
 * @param {{id: string, version: number}} game
 * @returns {boolean} Whether it will outlast a reload.
 */
function keep(game) {
  const key = `game:${game.id}`;
  const ids = [game.id, ...loadList("games", (id) => id !== game.id)];
  for (const idle of ids.splice(MAX_GAMES)) forget(`game:${idle}`);
  store("games", ids);
  return load(key)?.version > game.version || store(key, game);
}
