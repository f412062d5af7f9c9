// Carries requests to the engine in this file, and keeps the games in the browser's storage.

/** @import { Send } from "../../src/gui/page/types.js" */
import { forget, load, loadList, store } from "../../src/gui/page/storage.js";
import { WorkerQueue } from "./queue.js";

/** The games kept. One more pushes out the one that has been idle longest. */
const MAX_GAMES = 100;
const GONE = `That game is not in this browser, which keeps the latest ${MAX_GAMES} that were played in it. Open its record, or start a new one.`;

/** Moves never wait for best play, nor either of them for a study. */
const queues = { play: new WorkerQueue(), solver: new WorkerQueue(), study: new WorkerQueue() };

// A browser optimises only code that has run, so a small solve now speeds up the first real one.
queues.study.enqueue(() => queues.study.ask({ path: "map", body: JSON.stringify({ goal: 50 }) }));

/** The ids of the games that are kept, from the last to be played. @type {() => string[]} */
export const storedGames = () => loadList("games", (id) => typeof id === "string");

/** @type {Send} */
export function send(path, body, watch) {
  const queue = /(coach|review|map)$/.test(path) ? queues.solver : path.startsWith("studies/") ? queues.study : queues.play;
  return queue.enqueue(async () => {
    // Read for each request, since another tab may have moved.
    const [, id, rest] = path.match(/^games\/([^/]*)(.*)/) ?? [];
    const saved = id && load(`game:${id}`);
    if (id && !saved) return { status: 404, body: { error: GONE } };
    const rematch = rest === "/rematch" ? rematchOf(id) : undefined;
    const reply = await queue.ask({ path, body: JSON.stringify(body), saved, rematch }, watch);
    if (reply.saved) reply.body.unsaved = !keep(reply.saved, body !== undefined);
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
