//! The largest values accepted. A later release may raise them.
//!
//! These are the ones that a front end needs. The manual's `limits.md` lists them all.

/// The goal, for playing and simulating.
pub const GOAL: u32 = 10_000;

/// The sides of the dice in a game.
pub(crate) const SIDES: u32 = 100;

/// The rows in an outcome table.
pub(crate) const THROWS: usize = 10_000;

/// The sum of the weights in an outcome table.
pub(crate) const PARTS: u64 = 10_u64.pow(18);

/// The points of one row in an outcome table.
pub(crate) const GAIN: u32 = 1_000_000_000;

/// The players at one table.
pub const PLAYERS: usize = 10;

/// The turns in one game, all seats together.
pub const TURNS: u32 = 1_000_000;

/// The games in one simulation.
pub const GAMES: u64 = 1_000_000_000_000;

/// The pairings in a sweep or a round robin.
pub const PAIRINGS: u64 = 1_000_000;

/// The goal, for exact answers and best play.
pub(crate) const EXACT_GOAL: u32 = 1_000;

/// The goal, for exact answers and best play under rules that can wipe a score.
pub(crate) const EXACT_GOAL_WITH_WIPES: u32 = 200;

/// The goal, for exact answers and best play under rules that can force a roll.
pub(crate) const EXACT_GOAL_WITH_FORCED_ROLLS: u32 = 500;

/// The goal, for exact answers and best play among three players.
pub(crate) const EXACT_GOAL_FOR_THREE: u32 = 150;

/// The goal, for exact answers about a strategy of your own that reads
/// [`banked`](crate::Situation::banked), or both [`rolls`](crate::Situation::rolls) and the
/// opponent's score.
pub(crate) const EXACT_GOAL_WITH_BANKED: u32 = 200;

/// The goal, where every situation is written out: in a list, or to a program.
pub const LISTED_GOAL: u32 = 200;

/// The characters in a formula.
pub(crate) const FORMULA_LENGTH: usize = 1_000;

/// The brackets and signs around any part of a formula.
pub(crate) const FORMULA_NESTING: usize = 32;

/// The size of a table's file. A list of every situation at [`LISTED_GOAL`] fits.
#[cfg(feature = "import")]
pub(crate) const TABLE_BYTES: u64 = 512 << 20;

/// The size of a roster's file.
#[cfg(feature = "import")]
pub(crate) const ROSTER_BYTES: u64 = 1 << 20;

/// The lines that a program is asked in one start, which lets one time limit suit every goal.
#[cfg(feature = "external")]
pub(crate) const PROGRAM_LINES: usize = 500_000;
