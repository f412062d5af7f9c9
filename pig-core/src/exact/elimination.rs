//! What a wipe is worth in a duel, found in a way that is slow but sure.
//!
//! The restarts form a Markov chain of their own. Sweeps find its transitions, and elimination in
//! the manner of Grassmann, Taksar and Heyman solves it with no subtraction. Nothing is iterated,
//! so a game that takes 10^30 wipes comes out as right as one that takes two.

use std::array;

use super::lanes::{LANES, Lanes};
use super::stages::Stages;
use super::sweep::{Sweep, check_size};
use super::value::{Chance, Value, weigh};
use crate::progress::report;
use crate::{Progress, Result};

/// Each row of the chain starts with the chances that A and that B wins with no more wipes, and
/// the restarts counted on the way. The chance of each next restart follows.
const A_WINS: usize = 0;
const B_WINS: usize = 1;
const COUNT: usize = 2;
const NEXT: usize = 3;

/// A's chances at each restart, and the most restarts that a game is expected to have.
pub(super) fn solve_restarts(
    a: &Stages,
    b: &Stages,
    progress: &Progress,
) -> Result<(Vec<Chance>, f64)> {
    let mut chain = transitions(a, b, progress)?;
    eliminate(&mut chain, progress)?;

    let mut solved: Vec<Lanes<NEXT>> = Vec::with_capacity(chain.len());
    for row in &chain {
        let direct = Lanes([row[A_WINS], row[B_WINS], row[COUNT]]);
        solved.push(weigh(direct, &row[NEXT..][..solved.len()], &solved));
    }
    let most = solved.iter().map(|row| row.0[COUNT]).fold(0.0, f64::max);
    let chance = |row: &Lanes<NEXT>| Chance::new(row.0[A_WINS], row.0[B_WINS]);
    Ok((solved.iter().map(chance).collect(), most))
}

/// Refuses a duel whose chain, or the sweeps that find it, would not fit in memory.
pub(super) fn check_fits(a: &Stages, b: &Stages) -> Result<()> {
    let restarts = a.list.len() + b.list.len();
    check_size::<f64>(restarts.saturating_mul(restarts))?;
    check_size::<Lanes<LANES>>(a.is_won.len().saturating_mul(b.list.len()))
}

/// A row for each restart. Each lane of a sweep finds one column.
fn transitions(a: &Stages, b: &Stages, progress: &Progress) -> Result<Vec<Vec<f64>>> {
    check_fits(a, b)?;
    let restarts = a.list.len() + b.list.len();
    let width = (NEXT + restarts).next_multiple_of(LANES);
    let mut chain: Vec<_> = (0..restarts).map(|_| Vec::with_capacity(width)).collect();

    let mut sweep = Sweep::<_, LANES>::new(a, b, progress)?;
    for first in (0..width).step_by(LANES) {
        let only = |column: usize| Lanes(array::from_fn(|lane| f64::from(first + lane == column)));
        let wipes: Vec<_> = (NEXT..NEXT + restarts).map(only).collect();
        let (found, _) = sweep.run([only(A_WINS), only(B_WINS)], &wipes, &[])?;
        for (row, lanes) in chain.iter_mut().zip(found) {
            row.extend(lanes.0);
        }
    }
    for row in &mut chain {
        row[COUNT] = 1.0;
    }
    Ok(chain)
}

/// Rewrites each row in terms of the restarts before it alone.
fn eliminate(chain: &mut [Vec<f64>], progress: &Progress) -> Result<()> {
    for index in (0..chain.len()).rev() {
        report(progress, 0.0)?;
        let (earlier, rest) = chain.split_at_mut(index);
        let pivot = &mut rest[0][..NEXT + index];
        let escape = pivot[A_WINS] + pivot[B_WINS] + pivot[NEXT..].iter().sum::<f64>();
        if !escape.is_normal() {
            return Err(super::never_ends());
        }
        for entry in pivot.iter_mut() {
            *entry /= escape;
        }
        for row in earlier {
            let weight = row[NEXT + index];
            for (entry, &through) in row.iter_mut().zip(pivot.iter()) {
                *entry = entry.plus(weight, through);
            }
        }
    }
    Ok(())
}
