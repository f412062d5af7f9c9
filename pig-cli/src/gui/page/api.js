// What the page asks of the engine, which makes every roll, decision and calculation.

/** @import { Action, Answer, BestPlay, Coaching, Game, Options, Position, Review, Typed, Watch } from "./types.js" */
import { send } from "./transport.js";

/** A request that failed, with a message for the user. */
export class Refusal extends Error {
  /**
   * @param {{error: string, field?: string, seat?: number}} cause The field and seat are those at fault.
   * @param {number} status The HTTP status, or 0 if nothing answered.
   */
  constructor({ error, field, seat }, status) {
    super(error);
    this.status = status;
    this.field = field;
    this.seat = seat;
  }
}

/** A request that was given up before its answer came. */
export class Stopped extends Error {
  /** @param {boolean} isByUser Whether Stop was pressed. Otherwise the page has moved on. */
  constructor(isByUser) {
    super("Stopped.");
    this.isByUser = isByUser;
  }
}

/** How many requests have had no answer. */
let outages = 0;
let answered = () => {};

/** @param {() => void} listener Hears of each answer to a request that was made since the last outage. */
export function onAnswer(listener) {
  answered = listener;
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @param {Watch} [watch]
 * @returns {Promise<T>}
 */
async function ask(path, body, watch) {
  const earlier = outages;
  const reply = await send(path, body, watch);
  watch?.signal.throwIfAborted();
  if (reply.status === 0) outages++;
  if (outages === earlier) answered();
  if (reply.status < 200 || reply.status > 299) throw new Refusal(reply.body, reply.status);
  return reply.body;
}

/**
 * Asks what rests on best play. Unless `solve` is true, only a solve that is already done will do.
 * @template T
 * @param {string} path
 * @param {Typed & {solve: boolean}} body
 * @param {Watch} watch
 * @returns {Promise<T>}
 */
function askSolver(path, body, watch) {
  return ask(path, body, watch).catch((error) => Promise.reject(error.status === 409 ? new Stopped(true) : error));
}

/** @param {string} id */
const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @type {() => Promise<Options>} */
export const options = () => ask("options");

/** @type {(fields: Typed) => Promise<Answer>} */
export const rules = (fields) => ask("rules", fields);

/** @type {(setup: Typed, watch: Watch) => Promise<Game>} */
export const start = (setup, watch) => ask("games", setup, watch);

/** @type {(record: string, watch: Watch) => Promise<Game>} */
export const open = (record, watch) => ask("records", { record }, watch);

/** @type {(id: string) => Promise<Game>} */
export const game = (id) => ask(gamePath(id));

/** @type {(game: Game, action: Action, watch: Watch) => Promise<Game>} */
export const move = ({ id, version }, action, watch) =>
  action === "rematch" ? ask(`${gamePath(id)}/rematch`, {}, watch) : ask(`${gamePath(id)}/moves`, { version, action }, watch);

/** @type {(game: Game, solve: boolean, watch: Watch) => Promise<Coaching>} */
export const coach = ({ id }, solve, watch) => askSolver(`${gamePath(id)}/coach`, { solve }, watch);

/** @type {(game: Game, solve: boolean, watch: Watch) => Promise<Review>} */
export const review = ({ id }, solve, watch) => askSolver(`${gamePath(id)}/review`, { solve }, watch);

/** @type {(game: Game, move: number, watch: Watch) => Promise<Position>} */
export const position = ({ id }, moves, watch) => ask(`${gamePath(id)}/position`, { move: moves }, watch);

/** @type {(game: Game, move: number, watch: Watch) => Promise<Game>} */
export const practice = ({ id }, moves, watch) => ask(`${gamePath(id)}/practice`, { move: moves }, watch);

/** @type {(game: Game) => Promise<{name: string, text: string}>} */
export const record = ({ id }) => ask(`${gamePath(id)}/record`);

/** @type {(question: Typed & {solve: boolean}, watch: Watch) => Promise<BestPlay>} */
export const map = (question, watch) => askSolver("map", question, watch);

/** @type {<T>(name: string, question: Typed, watch: Watch) => Promise<T>} */
export const study = (name, question, watch) => ask(`studies/${name}`, question, watch);
