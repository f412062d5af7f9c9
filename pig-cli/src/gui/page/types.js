// What the server sends and takes. Only the type checker reads this file.

/** @typedef {{rules: string, goal: number, sides: number}} Rules */
/** @typedef {"roll" | "hold" | "next" | "rematch"} Action */
/** @typedef {{strategy: string, name?: string}} Entrant */
/** @typedef {Rules & {players: Entrant[], seed?: string, first: string}} Setup */

/**
 * @typedef {object} Options
 * @property {Rules & {players: Entrant[]}} setup What the form starts with.
 * @property {(Rules & {dice: number, description: string})[]} variants
 * @property {{strategy: string, description: string}[]} opponents
 * @property {{players: number, name: number}} limits
 */

/**
 * @typedef {object} Player
 * @property {number} seat Its place in the set-up, which a rematch does not change.
 * @property {string} name
 * @property {string} strategy
 * @property {boolean} human
 * @property {number} score
 * @property {number} turns
 * @property {number} wins
 */

/**
 * @typedef {object} Turn
 * @property {number} player
 * @property {number[][]} rolls
 * @property {"held" | "busted" | "wiped" | "won" | null} end
 * @property {number} points Banked, lost or still at stake.
 * @property {number | null} score The score after it.
 */

/**
 * @typedef {object} GameFields
 * @property {string} id
 * @property {number} version
 * @property {number} dice
 * @property {string} seed
 * @property {Player[]} players In playing order.
 * @property {number} current
 * @property {number} turn
 * @property {number | null} winner
 * @property {Action[]} actions
 * @property {Turn[]} log
 * @property {string | null} no_coach Why there is no coach.
 */
/** @typedef {Rules & GameFields} Game */

/**
 * @typedef {object} Decision
 * @property {number} move
 * @property {number} player
 * @property {number} score
 * @property {number} opponent
 * @property {number} turn
 * @property {"roll" | "hold"} action
 * @property {number} cost
 */

/** @typedef {{action: "roll" | "hold", roll: number, hold: number}} Advice */
/** @typedef {{version: number, chances: number[], advice: Advice | null, last: Decision | null}} Coaching */
/** @typedef {{chances: number[], luck: number[], cost: number[], mistakes: Decision[]}} Review */

/** @typedef {{chance: number, holds: [number, number][]}} Cell */
/** @typedef {{scores: number[], last_turns: number[], cells: Cell[][]}} BestPlay */
/** @typedef {{row: number, column: number}} Place */

export {};
