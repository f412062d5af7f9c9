//! Duels in which a score can be wiped.
//!
//! The restarts form a Markov chain of their own. Sweeps find its transitions, and elimination in
//! the manner of Grassmann, Taksar and Heyman solves it with no subtraction. Nothing is iterated,
//! so a game that takes 10^30 wipes comes out as right as one that takes two.

use std::array;

use super::stages::Stages;
use super::sweep::{Restarts, check_size, sweep};
use super::value::{Chance, Value};
use crate::Result;

/// The columns of the chain that one sweep finds.
const LANES: usize = 8;

/// Each row of the chain starts with the chances that A and that B wins with no more wipes, and
/// the restarts counted on the way. The chance of each next restart follows.
const A_WINS: usize = 0;
const B_WINS: usize = 1;
const COUNT: usize = 2;
const NEXT: usize = 3;

/// A's chances at each restart, and the most restarts that a game is expected to have.
pub(super) fn solve_restarts(a: &Stages, b: &Stages) -> Result<(Restarts<Chance>, f64)> {
    let mut chain = transitions(a, b)?;
    eliminate(&mut chain)?;

    let mut solved: Vec<[f64; NEXT]> = Vec::with_capacity(chain.len());
    for row in &chain {
        let direct = [row[A_WINS], row[B_WINS], row[COUNT]];
        solved.push(super::value::weigh(
            direct,
            &row[NEXT..][..solved.len()],
            &solved,
        ));
    }

    let most = solved.iter().map(|row| row[COUNT]).fold(0.0, f64::max);
    let chance = |row: &[f64; NEXT]| Chance::new(row[A_WINS], row[B_WINS]);
    let mut a_wiped: Vec<Chance> = solved.iter().map(chance).collect();
    let b_wiped = a_wiped.split_off(b.list.len());
    Ok((Restarts { a_wiped, b_wiped }, most))
}

/// A row for each restart: first those where A was wiped, then those where B was.
fn transitions(a: &Stages, b: &Stages) -> Result<Vec<Vec<f64>>> {
    let restarts = a.list.len() + b.list.len();
    let width = (NEXT + restarts).next_multiple_of(LANES);
    check_size::<f64>(restarts * width)?;
    let mut chain = vec![Vec::with_capacity(width); restarts];

    for first in (0..width).step_by(LANES) {
        let only = |column: usize| -> [f64; LANES] {
            array::from_fn(|lane| f64::from(first + lane == column))
        };
        let mut a_wiped: Vec<_> = (NEXT..NEXT + restarts).map(only).collect();
        let b_wiped = a_wiped.split_off(b.list.len());
        let won = [only(A_WINS), only(B_WINS)];
        let (found, _) = sweep(a, b, won, &Restarts { a_wiped, b_wiped }, &[])?;
        for (row, lanes) in chain
            .iter_mut()
            .zip(found.a_wiped.iter().chain(&found.b_wiped))
        {
            row.extend(lanes);
        }
    }
    for row in &mut chain {
        row[COUNT] = 1.0;
    }
    Ok(chain)
}

/// Rewrites each row in terms of the restarts before it alone.
fn eliminate(chain: &mut [Vec<f64>]) -> Result<()> {
    for index in (0..chain.len()).rev() {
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
