// What the engine sends and takes. Only the type checker reads this file.

/** @typedef {{status: number, body: any}} Reply */
/** @typedef {{signal: AbortSignal, onProgress: (done: number) => void}} Watch The signal's reason is a `Stopped`. */
/** @typedef {(path: string, body?: object, watch?: Watch) => Promise<Reply>} Send */
/** @typedef {Record<string, unknown>} Typed A form's fields, unchecked. */

/** @typedef {{text: string, file?: string, notes: string[]}} Decoded A file, its name, and what was assumed of its encoding. */

/** @typedef {{rules: string, goal: number, sides: number, bust?: number[], must_roll_doubles?: boolean, table?: string}} Rules */
/**
 * @typedef {object} Setting
 * @property {string} summary The rules in a line.
 * @property {string} description What a roll does.
 * @property {string} [outcomes] The rows of a short outcome table.
 * @property {string} [checksum] Tells one outcome table from another.
 * @property {number[]} [start] The scores that a study started from.
 * @property {string | null} [head_start] Who starts ahead, as a sentence.
 * @property {string | null} [fill] What played in the gaps of a table.
 * @property {string[]} notes How the tables, formulas or record were read.
 */
/** @typedef {Rules & Setting} Answer */
/** @typedef {"roll" | "hold" | "next" | "rematch"} Action */
/** @typedef {{strategy: string, name?: string, start?: string}} Entrant */
/** @typedef {Rules & {dice: number, description: string, takes: Record<string, boolean>}} Variant */

/**
 * @typedef {object} Options
 * @property {Rules & {players: Entrant[]}} setup What the form starts with.
 * @property {Variant[]} variants
 * @property {Variant} custom The choice of an outcome table.
 * @property {{strategy: string, description: string}[]} opponents
 * @property {string[]} named The computers that the server was started with.
 * @property {string[]} levels From the easiest.
 * @property {{players: number, name: number, text: number, games: number}} limits
 * @property {string | null} instance Tells one run of the server from the next.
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
 * @property {number} move How many moves came before it.
 * @property {string} name Of whoever began it.
 * @property {number} player
 * @property {number[][]} rolls
 * @property {{name: string | null, result: string}[]} [throws] What each roll was, under an outcome table.
 * @property {(string | null)[]} [reasons] Why each roll scored what it did, where its faces do not say.
 * @property {"held" | "busted" | "wiped" | "won" | null} end
 * @property {number} points Banked, lost or still at stake.
 * @property {number | null} added What its last roll scored.
 * @property {number | null} score The score after it.
 */

/**
 * @typedef {object} Table The part of a game that a move changes.
 * @property {Player[]} players In playing order.
 * @property {number} moves How many have been made.
 * @property {number} current
 * @property {number} turn
 * @property {boolean} forced Whether the rules ask for another roll.
 * @property {number | null} winner
 * @property {Turn[]} log
 */

/**
 * @typedef {object} GameFields
 * @property {string} id
 * @property {number} version
 * @property {number} dice
 * @property {string | null} seed
 * @property {Action[]} actions
 * @property {{game: string, move: number} | null} practice Where a practice game began.
 * @property {string | null} no_play Why it can only be looked at.
 * @property {string | null} no_coach Why there is no coach.
 * @property {string | null} previous The game whose rematch this is.
 * @property {string} aim How the game is won, in a sentence.
 * @property {boolean} [unsaved] Whether the single file failed to store it.
 */
/** @typedef {Answer & Table & GameFields} Game */

/**
 * @typedef {object} Decision
 * @property {number} move
 * @property {number} player
 * @property {string} name Of whoever made it.
 * @property {number} score
 * @property {number} opponent The highest of `opponents`.
 * @property {number[]} opponents In playing order.
 * @property {number} turn
 * @property {"roll" | "hold"} action
 * @property {number} cost
 * @property {"inaccuracy" | "mistake" | "blunder" | null} severity
 * @property {string} reason Why the better choice is better.
 */

/** @typedef {{action: "roll" | "hold", roll: number, hold: number, reason: string}} Advice */
/** @typedef {"chance" | "turns"} Measure The unit of every value and cost. It is turns for a player alone. */

/**
 * @typedef {object} Coaching
 * @property {number} version
 * @property {Measure} measure
 * @property {number[]} values Each player's chance of winning, or the turns still needed.
 * @property {string | null} caveat What the figures assume, where best play is approximate.
 * @property {Advice | null} advice
 * @property {Decision | null} last
 */
/** @typedef {Coaching & {table: Table}} Position An earlier one, whose `last` is the choice that was made there. */

/**
 * @typedef {object} Review
 * @property {number} version
 * @property {Measure} measure
 * @property {number[][]} values For each player, at the start and after each move.
 * @property {number[]} luck
 * @property {number[]} cost
 * @property {number[]} by_others What the other players' dice and choices did.
 * @property {Decision[]} mistakes
 */

/** @typedef {{chance?: number, turns?: number, holds: [number, number][]}} Cell */
/** @typedef {Answer & {measure: Measure, scores: number[], last_turns: number[], cells: Cell[][]}} BestPlay */
/** @typedef {{row: number, column: number}} Place */

/** @typedef {Answer & {strategy: string, mean: number, break_even: number | null, advice: string, caveat: string, rows: {points: number, chance: number}[]}} TurnPoints */
/** @typedef {{games: number, wins: number, win_rate: number, low: number, high: number}} Tally */
/** @typedef {Answer & {strategy: string, rival: string, seed: string, exact: number | null, no_exact: string | null, rows: Tally[]}} Comparison */
/** @typedef {Answer & {rival: string | null, best: number, leaders: number[], rows: {hold: number, value: number}[]}} HoldValues */
/** @typedef {{strategy: string, win_rate: number}} WinRate */
/** @typedef {{score: number, opponent: number, turn: number, action: "roll" | "hold", cost: number, per_game: number, loss: number}} GradedMistake */
/**
 * @typedef {object} GradeFields
 * @property {number | null} exploitability
 * @property {string[]} verdict The grade in a few paragraphs.
 * @property {Record<string, Record<string, Record<string, number>>>} losses By action, stage and standing.
 * @property {{width: number, cells: [number, number][][]}} loss_map By bands of own scores and the opponent's: the loss by holding, and by rolling.
 * @property {number | null} filled The share of its choices that the fill makes.
 * @property {WinRate[]} others
 * @property {GradedMistake[]} mistakes
 */
/** @typedef {Answer & WinRate & GradeFields} Grade */
/** @typedef {{points: number[], last: Turn}} Sample */

/**
 * @typedef {object} DataTable
 * @property {string} name Of its file.
 * @property {string} title
 * @property {string} [key] What its columns mean.
 * @property {Record<string, string | number | null | undefined>[]} rows As in the file.
 * @property {Record<string, (row: any) => string>} columns As on screen, by heading.
 */
/**
 * @typedef {object} Finding
 * @property {string} sentence
 * @property {string[]} [lead] Paragraphs above the chart.
 * @property {HTMLElement} [controls] They stand above the chart, and stay in place from one result to the next.
 * @property {(width: number) => Element} chart
 * @property {string[]} notes
 * @property {DataTable[]} tables
 */

export {};
