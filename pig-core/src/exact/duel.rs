//! The chance that one strategy beats another.

use super::stages::Stages;
use super::sweep::{Restarts, sweep};
use super::value::Chance;
use super::wipes::solve_restarts;
use crate::{Policy, Result, Rules, Strategy};

/// The chance that A beats B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    as_first: f64,
    as_second: f64,
}

impl Duel {
    fn new([as_first, as_second]: [f64; 2]) -> Result<Self> {
        if !(as_first + as_second).is_finite() {
            return Err(super::never_ends());
        }
        Ok(Self {
            as_first: as_first.min(1.0),
            as_second: as_second.min(1.0),
        })
    }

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
    duel_from(a, b, rules, [0, 0])
}

/// The chance that `a` beats `b` when they begin with the scores in `start`, whoever goes first.
///
/// # Errors
///
/// As for [`duel`], or if a score has reached the goal.
pub fn duel_from(
    a: &dyn Strategy,
    b: &dyn Strategy,
    rules: &Rules,
    start: [u32; 2],
) -> Result<Duel> {
    duels_from(a, b, rules, &[start]).map(|duels| duels[0])
}

/// As [`duel_from`] for each of `candidates` against one `opponent`. Neighbours in the list are
/// evaluated side by side, which is quickest if they play alike.
pub fn duels(
    candidates: &[&dyn Strategy],
    opponent: &dyn Strategy,
    rules: &Rules,
    start: [u32; 2],
) -> Vec<Result<Duel>> {
    let against = |candidate: &&dyn Strategy| duel_from(*candidate, opponent, rules, start);
    candidates.iter().map(against).collect()
}

/// As [`duel_from`] for each of `starts`, at about the price of one.
///
/// # Errors
///
/// As for [`duel_from`], or if there is no start.
pub fn duels_from(
    a: &dyn Strategy,
    b: &dyn Strategy,
    rules: &Rules,
    starts: &[[u32; 2]],
) -> Result<Vec<Duel>> {
    super::check_goal(rules)?;
    let [a, b] = Policy::for_duel([a, b], rules, starts)?;
    let (a, b) = (Stages::new(a.book()), Stages::new(b.book()));
    let mut wipes = Restarts::zero(&a, &b);
    if rules.can_wipe() {
        let (solved, _) = solve_restarts(&a, &b)?;
        let wins = |chances: Vec<Chance>| chances.into_iter().map(Chance::of_winning).collect();
        (wipes.a_wiped, wipes.b_wiped) = (wins(solved.a_wiped), wins(solved.b_wiped));
    }
    let (_, chances) = sweep(&a, &b, [1.0, 0.0], &wipes, starts)?;
    chances.into_iter().map(Duel::new).collect()
}
