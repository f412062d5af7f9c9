//! The fast path for strategies. It gives the very counts that [`PigGame`](crate::PigGame) gives.
//!
//! A thread plays 128 batches side by side, each in a *lane*. A lane's rolls are made ahead, a byte
//! for each, on its *tape*. The seats go round in step: when one plays, it takes a whole turn in
//! every lane where it is due. A lane whose game is over waits for the seat that starts the next.
//!
//! Most turns are a single *leap*, which finds among eight rolls the one that loses the turn or
//! is held on. A turn that needs more is finished a roll at a time: it may be long, be forced on,
//! or have choices that only a lookup can tell.
//!
//! Each stage is a plain loop over the lanes with no branch in it. So the processor has nothing to
//! guess, and the compiler is free to use vectors.

mod codes;
mod decisions;
mod decoder;
mod grids;
mod lanes;
mod leap;
mod roll_limit;
mod row;
mod solo;
mod tabulate;
mod tapes;
mod turns;
mod windows;
mod words;
mod worker;

use std::sync::Arc;

use self::decisions::Decisions;
use self::decoder::Decoder;
use super::batches::{BATCH_GAMES, Batches};
use crate::{Rules, Strategy};

/// Fewer would leave so many lanes empty that the engine is faster.
const MIN_GAMES: u64 = 16 * BATCH_GAMES;

/// Whether there are enough `games` to repay even the cheapest table of a strategy.
pub(crate) fn worth_tabulating(games: u64, rules: &Rules) -> bool {
    games >= 4 * u64::from(rules.goal())
}

/// All that the threads of one simulation share.
pub(super) struct Kernel<'a> {
    players: &'a [&'a dyn Strategy],
    /// For each seat.
    decisions: Vec<Arc<Decisions>>,
    decoder: Decoder,
}

impl<'a> Kernel<'a> {
    /// `None` leaves the games to the engine: because they are too few to repay the tables, a
    /// table would be too large, or a strategy fails somewhere that these games may never go.
    pub(super) fn if_worthwhile(players: &'a [&dyn Strategy], batches: &Batches) -> Option<Self> {
        let (games, rules) = (batches.simulation.games(), batches.simulation.rules());
        let is_worthwhile = games >= MIN_GAMES && worth_tabulating(games, rules);
        is_worthwhile.then(|| Self::new(players, batches, games))?
    }

    /// Tabulates only what `games` games would repay.
    pub(super) fn new(players: &'a [&dyn Strategy], batches: &Batches, games: u64) -> Option<Self> {
        let rules = batches.simulation.rules();
        // Only solitaire tells by how much the goal was passed.
        let max_points = if players.len() == 1 {
            u32::MAX
        } else {
            rules.goal()
        };
        Some(Self {
            players,
            decoder: Decoder::new(rules, max_points)?,
            decisions: tabulate::seats(players, batches, games)?,
        })
    }
}
