// The server, which makes every roll and every decision.

/** @import { Action, BestPlay, Coaching, Game, Options, Review, Rules, Setup } from "./types.js" */

/** A request that failed, with a message for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if the server did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
async function ask(path, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, post).catch(() => {
    throw new Refusal("The server does not answer. Start pig-cli gui again, then reload this page.", 0);
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/** @param {string} id */
const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @type {() => Promise<Options>} */
export const options = () => ask("options");

/** @type {(setup: Setup) => Promise<Game>} */
export const start = (setup) => ask("games", setup);

/** @type {(id: string) => Promise<Game>} */
export const game = (id) => ask(gamePath(id));

/** @type {(game: Game, action: Action) => Promise<Game>} */
export const move = ({ id, version }, action) => ask(`${gamePath(id)}/moves`, { version, action });

/** @type {(game: Game) => Promise<Coaching>} */
export const coach = ({ id }) => ask(`${gamePath(id)}/coach`);

/** @type {(game: Game) => Promise<Review>} */
export const review = ({ id }) => ask(`${gamePath(id)}/review`);

/** @type {(game: Game) => string} */
export const recordAddress = ({ id }) => `api/${gamePath(id)}/record`;

/** @type {(rules: Rules) => Promise<BestPlay>} */
export const bestPlay = ({ rules, goal, sides }) => ask(`map?rules=${rules}&goal=${goal}&sides=${sides}`);
