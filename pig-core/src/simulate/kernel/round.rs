//! Moves every lane along its tape, a vector of games at a time and without a branch.

use super::decisions::{Decisions, STRIDE_BITS};
use super::lanes::{LANES, Lanes};
use super::simd::{Simd, Task};
use super::tape::{BUST, Tape, WIPE};

/// The task of moving the first `busy` lanes to the end of `tape`.
pub(super) struct Round<'a> {
    pub(super) lanes: &'a mut Lanes,
    pub(super) busy: usize,
    pub(super) tape: &'a Tape,
    pub(super) decisions: &'a Decisions,
}

impl Task for Round<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        if self.decisions.has_wipes {
            self.play::<S, true>(simd);
        } else {
            self.play::<S, false>(simd);
        }
    }
}

impl Round<'_> {
    #[inline(always)]
    fn play<S: Simd, const WIPES: bool>(self, s: S) {
        let stepper = Stepper::<S, WIPES>::new(s, self.decisions);
        let vectors = (0..LANES.min(self.busy)).step_by(S::WIDTH);
        let mut gathers = (0..self.decisions.rolls_per_gather).cycle();
        for packed in &self.tape.rows {
            for roll in 0..self.tape.rolls_per_row as u32 {
                let (place, must_gather) = (s.splat(8 * roll), gathers.next() == Some(0));
                for at in vectors.clone() {
                    let outcome = s.and(s.shr(s.load(&packed.0[at..]), place), s.splat(0xff));
                    stepper.step(self.lanes, at, outcome, must_gather);
                }
            }
        }
    }
}

/// [`Decisions`], with its numbers spread over vectors once rather than at each step.
struct Stepper<'a, S: Simd, const WIPES: bool> {
    s: S,
    words: &'a [u32],
    has_patterns: bool,
    below_goal: S::Words,
    score_bits: S::Words,
    cell_bits: S::Words,
    scores: S::Words,
    seat: S::Words,
    layer: S::Words,
    starts: [S::Words; 2],
}

impl<'a, S: Simd, const WIPES: bool> Stepper<'a, S, WIPES> {
    #[inline(always)]
    fn new(s: S, decisions: &'a Decisions) -> Self {
        let seat = 1 << decisions.score_bits;
        Self {
            s,
            words: &decisions.words,
            has_patterns: decisions.has_patterns,
            below_goal: s.splat(decisions.goal - 1),
            score_bits: s.splat(decisions.score_bits),
            cell_bits: s.splat(decisions.cell_bits),
            scores: s.splat(seat - 1),
            seat: s.splat(seat),
            layer: s.splat(2 * seat),
            starts: [s.splat(decisions.starts[0]), s.splat(decisions.starts[1])],
        }
    }

    /// One roll, and the decision after it, for the vector of lanes that starts at `at`.
    #[inline(always)]
    fn step(&self, lanes: &mut Lanes, at: usize, outcome: S::Words, must_gather: bool) {
        let s = self.s;
        let (zero, one) = (s.splat(0), s.splat(1));
        let (mover, waiter) = (s.load(&lanes.mover.0[at..]), s.load(&lanes.waiter.0[at..]));
        let seat = s.and(mover, self.seat);

        // A lost turn gains nothing, so it cannot win below.
        let is_wiped = s.eq(outcome, s.splat(WIPE));
        let gain = if WIPES {
            s.select(is_wiped, s.splat(BUST), outcome)
        } else {
            outcome
        };
        let is_lost = s.eq(gain, s.splat(BUST));
        let total = s.add(s.load(&lanes.turn.0[at..]), gain);
        let has_won = s.gt(s.add(s.and(mover, self.scores), total), self.below_goal);

        let holds = match must_gather {
            true => self.gather_holds(mover, waiter, total),
            false => s.shr(s.load(&lanes.holds.0[at..]), gain),
        };
        let passes = s.either(is_lost, s.eq(s.and(holds, one), one));
        let is_over = s.either(passes, has_won);
        s.store(s.select(is_over, zero, holds), &mut lanes.holds.0[at..]);
        s.store(s.select(is_over, zero, total), &mut lanes.turn.0[at..]);

        // On the last layer, one layer fewer wraps round to a larger number and is not taken.
        let banked = s.add(mover, total);
        let mut after = s.select(is_lost, mover, s.min(banked, s.sub(banked, self.layer)));
        if WIPES {
            let start = s.select(s.eq(seat, zero), self.starts[0], self.starts[1]);
            after = s.select(is_wiped, start, after);
        }
        let (first, second) = (s.load(&lanes.first.0[at..]), s.load(&lanes.second.0[at..]));
        let (mover, waiter) = (
            s.select(passes, waiter, mover),
            s.select(passes, after, waiter),
        );
        s.store(s.select(has_won, first, mover), &mut lanes.mover.0[at..]);
        s.store(s.select(has_won, second, waiter), &mut lanes.waiter.0[at..]);

        let (left, wins) = (s.load(&lanes.left.0[at..]), s.load(&lanes.wins.0[at..]));
        let is_counted = s.both(has_won, s.gt(left, zero));
        s.store(
            s.select(is_counted, s.add(wins, seat), wins),
            &mut lanes.wins.0[at..],
        );
        s.store(
            s.select(has_won, s.sub(left, one), left),
            &mut lanes.left.0[at..],
        );
    }

    /// A bit for each turn total from `total` up, set where the mover holds.
    #[inline(always)]
    fn gather_holds(&self, mover: S::Words, waiter: S::Words, total: S::Words) -> S::Words {
        let s = self.s;
        let all = s.splat(u32::MAX);
        let cell = s.add(s.shl(mover, self.score_bits), s.and(waiter, self.scores));
        if self.has_patterns {
            let plane = s.shl(s.shr(total, s.splat(STRIDE_BITS)), self.cell_bits);
            let rolls = s.gather(self.words, s.add(cell, plane));
            s.shr(
                s.sub(all, rolls),
                s.and(total, s.splat((1 << STRIDE_BITS) - 1)),
            )
        } else {
            let value = s.gather(self.words, cell);
            s.shl(all, s.min(s.sub(value, s.min(value, total)), s.splat(31)))
        }
    }
}
