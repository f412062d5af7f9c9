//! One pass over a duel between fixed strategies, from the end of the game to its start.
//!
//! A *restart* is a position just after a wipe. They are listed with those where A was wiped first,
//! one for each stage of B, and then those where B was, one for each stage of A.

use std::iter::Sum;
use std::ops::Add;

use super::lanes::{Aligned, Lanes};
use super::stages::{Stage, Stages};
use super::value::Value;
use crate::instructions::Instructions;
use crate::plan::Endings;
use crate::progress::report;
use crate::{Error, Progress, Result};

/// Keeps a pass within 400 MB.
const MAX_BYTES: usize = 400_000_000;

/// A chance that is the same in every lane, or one for each.
pub(super) trait Weight<const N: usize>:
    Copy + Add<Output = Self> + Sum + Into<Lanes<N>>
{
}

impl<const N: usize> Weight<N> for f64 {}
impl<const N: usize> Weight<N> for Lanes<N> {}

/// The values of the restarts, and of each start with A and with B to move.
type Found<const N: usize> = (Vec<Lanes<N>>, Vec<[Lanes<N>; 2]>);

/// A duel that is ready to be gone through any number of times, with `N` values for each position.
pub(super) struct Sweep<'a, W, const N: usize> {
    a: &'a Stages<'a, W>,
    b: &'a Stages<'a>,
    /// With A to move, for the present stage of A and each slot of B.
    a_to_move: Aligned<N>,
    /// With B to move, for each stage of B and slot of A.
    b_to_move: Aligned<N>,
    /// Asked before each pass whether to go on. It hears only 0.
    progress: &'a Progress<'a>,
}

impl<'a, W: Weight<N>, const N: usize> Sweep<'a, W, N> {
    pub(super) fn new(
        a: &'a Stages<'a, W>,
        b: &'a Stages<'a>,
        progress: &'a Progress,
    ) -> Result<Self> {
        let size = a.is_won.len().saturating_mul(b.list.len());
        check_size::<Lanes<N>>(size)?;
        Ok(Self {
            a,
            b,
            a_to_move: Aligned::zeros(b.is_won.len()),
            b_to_move: Aligned::zeros(size),
            progress,
        })
    }

    pub(super) fn restarts(&self) -> usize {
        self.a.list.len() + self.b.list.len()
    }

    /// Given what it is worth that A wins, that B wins and that a wipe leads to each restart, finds
    /// what each restart is worth. Beside that it gives each of `starts`, with A and with B to move.
    ///
    /// Short of a wipe no score falls, so each pair of stages depends only on later ones and itself.
    pub(super) fn run(
        &mut self,
        won: [Lanes<N>; 2],
        wipes: &[Lanes<N>],
        starts: &[[u32; 2]],
    ) -> Result<Found<N>> {
        report(self.progress, 0.0)?;
        if N == 1 {
            return Ok(self.pass(won, wipes, starts));
        }
        // Wider vectors do the same arithmetic in the same order, so they change no result.
        let mut found = Default::default();
        Instructions::Best.run(
            #[inline(always)]
            || found = self.pass(won, wipes, starts),
        );
        Ok(found)
    }

    #[inline(always)]
    fn pass(
        &mut self,
        [a_won, b_won]: [Lanes<N>; 2],
        wipes: &[Lanes<N>],
        starts: &[[u32; 2]],
    ) -> Found<N> {
        let (a, b, slots) = (self.a, self.b, self.a.is_won.len());
        let (a_wiped, b_wiped) = wipes.split_at(b.list.len());
        let mut restarts = vec![Lanes::ZERO; wipes.len()];
        let mut at_starts = vec![[Lanes::ZERO; 2]; starts.len()];

        // If only one side's wipes are worth anything, so are only the stages that can lead to them.
        let a_list = &a.list[..worth_visiting(b_wiped, a_wiped, [a_won, b_won])];
        let b_list = &b.list[..worth_visiting(a_wiped, b_wiped, [a_won, b_won])];
        let (row, b_to_move) = (self.a_to_move.get_mut(), self.b_to_move.get_mut());
        // A whole pass writes each other value before it reads it.
        if a_list.len() < a.list.len() || b_list.len() < b.list.len() {
            row.fill([0.0; N]);
            b_to_move.fill([0.0; N]);
        }
        b.set_won(row, b_won.0);
        for column in b_to_move.chunks_exact_mut(slots) {
            a.set_won(column, a_won.0);
        }

        for (index, mine) in a_list.iter().enumerate().rev() {
            let columns = b_to_move.chunks_exact_mut(slots).zip(a_wiped);
            for (theirs, (column, &a_wiped)) in b_list.iter().zip(columns).rev() {
                let my_turn = Turn::new(a.endings, mine, theirs.score, column, a_won, a_wiped);
                let their_turn =
                    Turn::new(b.endings, theirs, mine.score, row, b_won, b_wiped[index]);
                (Lanes(row[theirs.slot]), Lanes(column[mine.slot])) = my_turn.standoff(their_turn);
            }
            restarts[b.list.len() + index] = Lanes(row[0]);
            for (values, &[own, other]) in at_starts.iter_mut().zip(starts) {
                if mine.slot == own as usize {
                    let column = b
                        .list
                        .partition_point(|theirs| theirs.slot < other as usize);
                    *values =
                        [row[other as usize], b_to_move[column * slots + mine.slot]].map(Lanes);
                }
            }
        }
        for (restart, column) in restarts.iter_mut().zip(b_to_move.chunks_exact(slots)) {
            *restart = Lanes(column[0]);
        }
        (restarts, at_starts)
    }
}

/// An [`Attempt`](super::value::Attempt) in each lane.
struct Turn<const N: usize> {
    gain: Lanes<N>,
    change: Lanes<N>,
    bust: Lanes<N>,
}

impl<const N: usize> Turn<N> {
    /// `values` has what each of the player's slots is worth once the turn is over.
    #[inline(always)]
    fn new<W: Weight<N>>(
        endings: &Endings<W>,
        stage: &Stage,
        opponent: usize,
        values: &[[f64; N]],
        won: Lanes<N>,
        wiped: Lanes<N>,
    ) -> Self {
        let ending = endings.get(stage.plan(opponent));
        let mut gain = ending.wipe.into() * wiped;
        // Many turns roll for the goal, and then every way to stop is worth the same.
        if ending.lowest >= stage.needed {
            gain = gain + ending.stop.into() * won;
        } else {
            let values = &values[stage.next + ending.lowest..][..ending.banks.len()];
            for (&chance, &value) in ending.banks.iter().zip(values).rev() {
                gain = gain + chance.into() * Lanes(value);
            }
        }
        Self {
            gain,
            change: ending.change.into(),
            bust: ending.bust.into(),
        }
    }

    /// As [`standoff`](super::value::standoff).
    #[inline(always)]
    fn standoff(self, other: Self) -> (Lanes<N>, Lanes<N>) {
        let rounds = Lanes::ONE / (self.change + self.bust * other.change);
        (
            (self.gain + self.bust * other.gain) * rounds,
            (other.gain + other.bust * self.gain) * rounds,
        )
    }
}

/// How many of one player's stages, from the first, can be worth more than zero.
fn worth_visiting<V: Value>(by_own_stage: &[V], by_other_stage: &[V], ends: [V; 2]) -> usize {
    let counts = |value: &V| *value != V::ZERO;
    if ends.iter().chain(by_other_stage).any(counts) {
        return by_own_stage.len();
    }
    by_own_stage
        .iter()
        .rposition(counts)
        .map_or(0, |last| last + 1)
}

/// Refuses to hold more values than fit.
pub(super) fn check_size<V>(values: usize) -> Result<()> {
    if values.saturating_mul(size_of::<V>()) > MAX_BYTES {
        return Err(Error::intractable(format!(
            "these strategies meet in too many states to fit in {} MB; try a lower goal",
            MAX_BYTES / 1_000_000
        )));
    }
    Ok(())
}
