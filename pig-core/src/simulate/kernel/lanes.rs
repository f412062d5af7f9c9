//! The game in each lane, and the step that moves them all.

use super::decisions::Decisions;
use super::simd::{Simd, Task};
use super::tape::{BUST, Tape, WIPE};
use crate::simulate::batches::Batch;

/// Enough games in flight to hide the wait for each gather.
pub(super) const LANES: usize = 64;

/// A number for each lane, aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u32; LANES]);

/// What a lane keeps. Standings are as [`Decisions`] packs them.
#[derive(Clone, Copy)]
struct Lane<T> {
    mover: T,
    waiter: T,
    turn: T,
    /// The games still to count. It goes below zero as the lane runs on to the end of a round.
    left: T,
    /// Seat 1's wins, shifted up to the seat's place in a standing.
    wins: T,
    first: T,
    second: T,
}

impl<T> Lane<T> {
    #[inline(always)]
    fn fields(&mut self) -> [&mut T; 7] {
        let Self {
            mover,
            waiter,
            turn,
            left,
            wins,
            first,
            second,
        } = self;
        [mover, waiter, turn, left, wins, first, second]
    }
}

pub(super) struct Lanes {
    rows: Lane<Row>,
    score_bits: u32,
}

impl Lanes {
    pub(super) fn new() -> Self {
        let zero = Row([0; LANES]);
        let rows = Lane {
            mover: zero,
            waiter: zero,
            turn: zero,
            left: zero,
            wins: zero,
            first: zero,
            second: zero,
        };
        Self {
            rows,
            score_bits: 0,
        }
    }

    pub(super) fn start(&mut self, lane: usize, batch: Batch, decisions: &Decisions) {
        let first = decisions.starts[batch.first()];
        let second = decisions.starts[1 - batch.first()];
        let values = [first, second, 0, batch.games as u32, 0, first, second];
        for (row, value) in self.rows.fields().into_iter().zip(values) {
            row.0[lane] = value;
        }
        self.score_bits = decisions.score_bits;
    }

    pub(super) fn copy(&mut self, from: usize, to: usize) {
        for row in self.rows.fields() {
            row.0[to] = row.0[from];
        }
    }

    pub(super) fn games_left(&self, lane: usize) -> u32 {
        self.rows.left.0[lane].cast_signed().max(0).cast_unsigned()
    }

    pub(super) fn second_seat_wins(&self, lane: usize) -> u32 {
        self.rows.wins.0[lane] >> self.score_bits
    }

    /// The task of moving the first `busy` lanes to the end of `tape`.
    pub(super) fn round<'a>(
        &'a mut self,
        busy: usize,
        tape: &'a Tape,
        decisions: &'a Decisions,
    ) -> Round<'a> {
        Round {
            rows: &mut self.rows,
            busy,
            tape,
            decisions,
        }
    }
}

pub(super) struct Round<'a> {
    rows: &'a mut Lane<Row>,
    busy: usize,
    tape: &'a Tape,
    decisions: &'a Decisions,
}

impl Task for Round<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, s: S) {
        match (self.decisions.has_patterns, self.decisions.has_wipes) {
            (false, false) => self.play::<S, false, false>(s),
            (false, true) => self.play::<S, false, true>(s),
            (true, false) => self.play::<S, true, false>(s),
            (true, true) => self.play::<S, true, true>(s),
        }
    }
}

impl Round<'_> {
    #[inline(always)]
    fn play<S: Simd, const PATTERNS: bool, const WIPES: bool>(self, s: S) {
        let rows = self.rows;
        for packed in &self.tape.rows {
            for roll in 0..self.tape.rolls_per_row as u32 {
                for at in (0..LANES)
                    .step_by(S::WIDTH)
                    .take_while(|&at| at < self.busy)
                {
                    let outcome = s.shr(s.load(&packed.0[at..]), s.splat(8 * roll));
                    let mut lane = Lane {
                        mover: s.load(&rows.mover.0[at..]),
                        waiter: s.load(&rows.waiter.0[at..]),
                        turn: s.load(&rows.turn.0[at..]),
                        left: s.load(&rows.left.0[at..]),
                        wins: s.load(&rows.wins.0[at..]),
                        first: s.load(&rows.first.0[at..]),
                        second: s.load(&rows.second.0[at..]),
                    };
                    let outcome = s.and(outcome, s.splat(0xff));
                    step::<S, PATTERNS, WIPES>(s, &mut lane, outcome, self.decisions);
                    s.store(lane.mover, &mut rows.mover.0[at..]);
                    s.store(lane.waiter, &mut rows.waiter.0[at..]);
                    s.store(lane.turn, &mut rows.turn.0[at..]);
                    s.store(lane.left, &mut rows.left.0[at..]);
                    s.store(lane.wins, &mut rows.wins.0[at..]);
                }
            }
        }
    }
}

/// One roll, and the decision after it.
#[inline(always)]
fn step<S: Simd, const PATTERNS: bool, const WIPES: bool>(
    s: S,
    lane: &mut Lane<S::Words>,
    outcome: S::Words,
    decisions: &Decisions,
) {
    let seat_bit = 1 << decisions.score_bits;
    let (zero, one, scores) = (s.splat(0), s.splat(1), s.splat(seat_bit - 1));
    let seat = s.and(lane.mover, s.splat(seat_bit));

    // A lost turn gains nothing, and so neither holds nor wins below.
    let is_wiped = s.eq(outcome, s.splat(WIPE));
    let gain = if WIPES {
        s.select(is_wiped, s.splat(BUST), outcome)
    } else {
        outcome
    };
    let is_lost = s.eq(gain, s.splat(BUST));
    let total = s.add(lane.turn, gain);
    let has_won = s.gt(
        s.add(s.and(lane.mover, scores), total),
        s.splat(decisions.goal - 1),
    );

    let cell = s.add(
        s.shl(lane.mover, s.splat(decisions.score_bits)),
        s.and(lane.waiter, scores),
    );
    let is_holding = if PATTERNS {
        let plane = s.shl(s.shr(total, s.splat(5)), s.splat(decisions.cell_bits));
        let rolls = s.gather(&decisions.words, s.add(cell, plane));
        s.eq(s.and(rolls, s.shl(one, s.and(total, s.splat(31)))), zero)
    } else {
        s.gt(s.add(total, one), s.gather(&decisions.words, cell))
    };

    // On the last layer, one layer fewer wraps round to a larger number and is not taken.
    let banked = s.add(lane.mover, total);
    let banked = s.min(banked, s.sub(banked, s.splat(2 * seat_bit)));
    let mut after = s.select(is_lost, lane.mover, banked);
    if WIPES {
        let [first, second] = decisions.starts;
        let start = s.select(s.eq(seat, zero), s.splat(first), s.splat(second));
        after = s.select(is_wiped, start, after);
    }

    let is_counted = s.both(has_won, s.gt(lane.left, zero));
    lane.wins = s.select(is_counted, s.add(lane.wins, seat), lane.wins);
    lane.left = s.select(has_won, s.sub(lane.left, one), lane.left);

    let is_over = s.either(is_holding, is_lost);
    let mover = s.select(is_over, lane.waiter, lane.mover);
    let waiter = s.select(is_over, after, lane.waiter);
    lane.mover = s.select(has_won, lane.first, mover);
    lane.waiter = s.select(has_won, lane.second, waiter);
    lane.turn = s.select(s.either(is_over, has_won), zero, total);
}
