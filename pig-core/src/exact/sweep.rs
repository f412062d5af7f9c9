//! One pass over a duel between two fixed strategies, from the end of the game to its start.

use super::stages::Stages;
use super::value::{Attempt, Value, standoff};
use crate::{Error, Result};

/// Keeps a pass within 400 MB.
const MOST_BYTES: usize = 400_000_000;

/// The values of the positions that a wipe leads to.
pub(super) struct Restarts<V> {
    /// For each stage of B: A has nothing, and B is to move.
    pub(super) a_wiped: Vec<V>,
    /// For each stage of A: B has nothing, and A is to move.
    pub(super) b_wiped: Vec<V>,
}

impl<V: Value> Restarts<V> {
    pub(super) fn zero(a: &Stages, b: &Stages) -> Self {
        Self {
            a_wiped: vec![V::ZERO; b.list.len()],
            b_wiped: vec![V::ZERO; a.list.len()],
        }
    }
}

/// Given what it is worth that A wins, that B wins and that either is wiped, finds what each
/// restart is worth. Beside that it gives each of `starts`, with A and with B to move.
///
/// Short of a wipe no score falls, so each pair of stages depends only on later ones and itself.
pub(super) fn sweep<V: Value>(
    a: &Stages,
    b: &Stages,
    [a_won, b_won]: [V; 2],
    wipes: &Restarts<V>,
    starts: &[[u32; 2]],
) -> Result<(Restarts<V>, Vec<[V; 2]>)> {
    let mut at_starts = vec![[V::ZERO; 2]; starts.len()];
    let slots = a.is_won.len();
    check_size::<V>(slots * b.list.len())?;
    // With B to move, for each stage of B and slot of A.
    let mut b_to_move = a.values(a_won).repeat(b.list.len());
    // With A to move, for the present stage of A and each slot of B.
    let mut a_to_move = b.values(b_won);
    let mut b_wiped = vec![V::ZERO; a.list.len()];

    // If only one side's wipes are worth anything, so are only the stages that can lead to them.
    let ends = [a_won, b_won];
    let a_list = &a.list[..worth_visiting(&wipes.b_wiped, &wipes.a_wiped, ends)];
    let b_list = &b.list[..worth_visiting(&wipes.a_wiped, &wipes.b_wiped, ends)];

    for (index, mine) in a_list.iter().enumerate().rev() {
        let columns = b_to_move.chunks_exact_mut(slots).zip(&wipes.a_wiped);
        for (theirs, (column, &a_wiped)) in b_list.iter().zip(columns).rev() {
            let (my_turn, their_turn) =
                (a.ending(mine, theirs.score), b.ending(theirs, mine.score));
            (a_to_move[theirs.slot], column[mine.slot]) = standoff(
                Attempt::new(my_turn, &column[mine.next..], a_wiped),
                Attempt::new(their_turn, &a_to_move[theirs.next..], wipes.b_wiped[index]),
            );
        }
        b_wiped[index] = a_to_move[0];
        for (values, &[own, other]) in at_starts.iter_mut().zip(starts) {
            if mine.slot == own as usize {
                let column = b
                    .list
                    .partition_point(|theirs| theirs.slot < other as usize);
                *values = [
                    a_to_move[other as usize],
                    b_to_move[column * slots + mine.slot],
                ];
            }
        }
    }
    let a_wiped = b_to_move.into_iter().step_by(slots).collect();
    Ok((Restarts { a_wiped, b_wiped }, at_starts))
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
    if values.saturating_mul(size_of::<V>()) > MOST_BYTES {
        return Err(Error::intractable(format!(
            "these strategies meet in too many states to fit in {} MB; try a lower goal",
            MOST_BYTES / 1_000_000
        )));
    }
    Ok(())
}
