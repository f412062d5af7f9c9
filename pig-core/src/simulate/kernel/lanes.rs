//! The game in each lane.

use super::decisions::Decisions;
use crate::simulate::batches::Batch;

/// Enough games in flight to hide the wait for each gather.
pub(super) const LANES: usize = 64;

/// A number for each lane, aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u32; LANES]);

impl Default for Row {
    fn default() -> Self {
        Self([0; LANES])
    }
}

/// Standings are as [`Decisions`] packs them.
#[derive(Default)]
pub(super) struct Lanes {
    pub(super) mover: Row,
    pub(super) waiter: Row,
    pub(super) turn: Row,
    /// Bit `n` is set if the mover holds with `n` points more, as far as the last gather told.
    pub(super) holds: Row,
    /// The games still to count. It goes below zero as the lane runs on to the end of a round.
    pub(super) left: Row,
    /// Seat 1's wins, shifted up to the seat's place in a standing.
    pub(super) wins: Row,
    /// The standings with which a game starts.
    pub(super) first: Row,
    pub(super) second: Row,
}

impl Lanes {
    pub(super) fn start(&mut self, lane: usize, batch: Batch, decisions: &Decisions) {
        let first = decisions.starts[batch.first];
        let second = decisions.starts[1 - batch.first];
        (self.first.0[lane], self.second.0[lane]) = (first, second);
        (self.mover.0[lane], self.waiter.0[lane]) = (first, second);
        (self.turn.0[lane], self.wins.0[lane]) = (0, 0);
        self.left.0[lane] = batch.games as u32;
    }

    /// Moves a game between rounds. `holds` need not follow, since a round opens with a gather.
    pub(super) fn copy(&mut self, from: usize, to: usize) {
        for row in [
            &mut self.mover,
            &mut self.waiter,
            &mut self.turn,
            &mut self.left,
            &mut self.wins,
            &mut self.first,
            &mut self.second,
        ] {
            row.0[to] = row.0[from];
        }
    }

    pub(super) fn games_left(&self, lane: usize) -> u32 {
        self.left.0[lane].cast_signed().max(0).cast_unsigned()
    }

    pub(super) fn second_seat_wins(&self, lane: usize, decisions: &Decisions) -> u32 {
        self.wins.0[lane] >> decisions.score_bits
    }
}
