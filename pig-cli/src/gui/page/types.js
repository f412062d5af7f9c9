// What the engine sends and takes. Only the type checker reads this file.

/** @typedef {{status: number, body: any}} Reply */
/** @typedef {{signal: AbortSignal, onProgress: (done: number) => void}} Watch The signal's reason is a `Stopped`. */
/** @typedef {(path: string, body?: object, watch?: Watch) => Promise<Reply>} Send */
/** @typedef {Record<string, unknown>} Typed A form's fields, unchecked. */

/** @typedef {{rules: string, goal: number, sides: number, bust?: number[], must_roll_doubles?: boolean}} Rules */
/** @typedef {"roll" | "hold" | "next" | "rematch"} Action */
/** @typedef {{strategy: string, name?: string, start?: string}} Entrant */
/** @typedef {Rules & {dice: number, description: string, takes: Record<string, boolean>}} Variant */

/**
 * @typedef {object} Options
 * @property {Rules & {players: Entrant[], table?: string}} setup What the form starts with.
 * @property {Variant[]} variants
 * @property {Variant} custom The choice of a table of rules.
 * @property {{strategy: string, description: string}[]} opponents
 * @property {{players: number, name: number, text: number}} limits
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
 * @property {{name: string | null, result: string}[]} [throws] What each roll was, under a table of rules.
 * @property {"held" | "busted" | "wiped" | "won" | null} end
 * @property {number} points Banked, lost or still at stake.
 * @property {number | null} score The score after it.
 */

/**
 * @typedef {object} GameFields
 * @property {string} id
 * @property {number} version
 * @property {number} dice
 * @property {string | null} seed
 * @property {Player[]} players In playing order.
 * @property {number} current
 * @property {number} turn
 * @property {boolean} forced Whether the rules ask for another roll.
 * @property {number | null} winner
 * @property {Action[]} actions
 * @property {Turn[]} log
 * @property {string | null} no_coach Why there is no coach.
 * @property {string | null} previous The game whose rematch this is.
 * @property {boolean} [unsaved] Whether the single file failed to store it.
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
/** @typedef {{version: number, chances: number[], advice: Advice | null, last: Decision | null, last_of_computers?: Decision}} Coaching */
/** @typedef {{chances: number[], luck: number[], cost: number[], mistakes: Decision[]}} Review */

/** @typedef {{chance: number, holds: [number, number][]}} Cell */
/** @typedef {Rules & {scores: number[], last_turns: number[], cells: Cell[][]}} BestPlay */
/** @typedef {{row: number, column: number}} Place */

/** @typedef {Rules & {strategy: string, mean: number, break_even: number | null, rows: {points: number, chance: number}[]}} TurnPoints */
/** @typedef {{games: number, wins: number, win_rate: number, low: number, high: number}} Tally */
/** @typedef {Rules & {strategy: string, rival: string, seed: string, exact: number | null, no_exact: string | null, rows: Tally[]}} Comparison */
/** @typedef {Rules & {rival: string | null, best: number, rows: {hold: number, value: number}[]}} HoldValues */
/** @typedef {{strategy: string, win_rate: number}} WinRate */
/** @typedef {{score: number, opponent: number, turn: number, action: "roll" | "hold", cost: number, per_game: number, loss: number}} Habit */
/** @typedef {Rules & WinRate & {others: WinRate[], mistakes: Habit[], notes: string[]}} Grade */

/** @typedef {{name: string, title: string, key?: string, rows: Record<string, string | number | undefined>[]}} DataTable */
/** @typedef {{sentence: string, notes: string[], chart: (width: number) => SVGElement, tables: DataTable[]}} Finding */

export {};
