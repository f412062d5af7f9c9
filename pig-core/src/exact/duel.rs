//! The chance that one strategy beats another.

use super::stages::Stages;
use super::sweep::{Restarts, sweep};
use super::wipes::solve_restarts;
use crate::{Policy, Result, Rules, Strategy};

/// The chance that A beats B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    as_first: f64,
    as_second: f64,
}

impl Duel {
    /// When A goes first.
    pub fn as_first(&self) -> f64 {
        self.as_first
    }

    /// When B goes first.
    pub fn as_second(&self) -> f64 {
        self.as_second
    }

    /// When each goes first in half the games.
    pub fn win_rate(&self) -> f64 {
        (self.as_first + self.as_second) / 2.0
    }
}

/// The chance that `a` beats `b`. For the first player's advantage, pass one strategy twice.
///
/// # Errors
///
/// If a strategy fails in a situation that it can reach, or the game is past the
/// [`limits`](crate::limits).
pub fn duel(a: &dyn Strategy, b: &dyn Strategy, rules: &Rules) -> Result<Duel> {
    super::check_goal(rules)?;
    let (a, b) = (Policy::new(a, rules)?, Policy::new(b, rules)?);
    let (a, b) = (Stages::new(a.table()), Stages::new(b.table()));
    let (as_first, as_second) = if a.plans.odds().has_wipes() {
        let (start, _) = solve_restarts(&a, &b)?;
        (start.b_wiped[0].of_winning(), start.a_wiped[0].of_winning())
    } else {
        let start = sweep(&a, &b, [1.0, 0.0], &Restarts::zero(&a, &b))?;
        (start.b_wiped[0].min(1.0), start.a_wiped[0].min(1.0))
    };
    Ok(Duel {
        as_first,
        as_second,
    })
}
