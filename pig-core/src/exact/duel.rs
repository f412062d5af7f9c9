//! The chance that one strategy beats another.

use std::array;

use super::bundle::Bundle;
use super::elimination::{check_fits, solve_restarts};
use super::iteration::iterate;
use super::lanes::{LANES, Lanes};
use super::stages::Stages;
use super::sweep::{Sweep, Weight};
use super::value::Value;
use crate::plan::Games;
use crate::progress::{UNWATCHED, report};
use crate::{Policy, Progress, Result, Rules, Strategy};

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
            as_first: as_first.clamp(0.0, 1.0),
            as_second: as_second.clamp(0.0, 1.0),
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
    duel_with([a, b], rules, &[start], UNWATCHED).map(|duels| duels[0])
}

/// As [`duel_from`] for each of `candidates` against one `opponent`. Neighbours in the list are
/// evaluated side by side, which is quickest if they play alike.
pub(crate) fn duels(
    candidates: &[&dyn Strategy],
    opponent: &dyn Strategy,
    rules: &Rules,
    start: [u32; 2],
    progress: &Progress,
) -> Result<Vec<Result<Duel>>> {
    super::check_goal(rules)?;
    let tabulate = |strategy, start, progress: &Progress| {
        Policy::for_games(strategy, Games::duels(rules, &[start]), progress)
    };
    let opponent = tabulate(opponent, [start[1], start[0]], &|_| progress(0.0))?;
    let theirs = Stages::new(opponent.book());

    let (mut duels, mut restarts) = (Vec::with_capacity(candidates.len()), Vec::new());
    for group in candidates.chunks(LANES) {
        let done = duels.len() as f64 / candidates.len() as f64;
        let poll = |_| progress(done);
        let policies: Vec<_> = group
            .iter()
            .map(|&one| tabulate(one, start, &poll))
            .collect();
        match together(&policies, &theirs, rules, start, &mut restarts, &poll) {
            Some(found) => duels.extend(found.into_iter().take(group.len()).map(Duel::new)),
            None => duels.extend(policies.into_iter().map(|policy| {
                let policy = policy?;
                Ok(alone(&Stages::new(policy.book()), &theirs, rules, &[start], &poll)?[0])
            })),
        }
        report(progress, duels.len() as f64 / candidates.len() as f64)?;
    }
    Ok(duels)
}

/// As [`duel_from`] for each of `starts`, at about the price of one.
pub(crate) fn duel_with(
    sides: [&dyn Strategy; 2],
    rules: &Rules,
    starts: &[[u32; 2]],
    progress: &Progress,
) -> Result<Vec<Duel>> {
    super::check_goal(rules)?;
    let [a, b] = Policy::for_duel(sides, rules, starts, progress)?;
    let (a, b) = (Stages::new(a.book()), Stages::new(b.book()));
    alone(&a, &b, rules, starts, progress)
}

fn alone(
    a: &Stages,
    b: &Stages,
    rules: &Rules,
    starts: &[[u32; 2]],
    progress: &Progress,
) -> Result<Vec<Duel>> {
    if rules.can_wipe() {
        // Known at once, where a failure of iteration would take long to find.
        check_fits(a, b)?;
    }
    let mut sweep = Sweep::<_, 1>::new(a, b, progress)?;
    let chances = match solve_iteratively(&mut sweep, rules, starts, &mut Vec::new())? {
        Some(chances) => chances,
        None => {
            let (restarts, _) = solve_restarts(a, b, progress)?;
            let wipes: Vec<_> = restarts
                .iter()
                .map(|chance| chance.of_winning().into())
                .collect();
            sweep.run([Lanes::ONE, Lanes::ZERO], &wipes, starts)?.1
        }
    };
    chances
        .into_iter()
        .map(|seats| Duel::new(seats.map(|chance| chance.0[0])))
        .collect()
}

/// Each policy's chances going first and second, unless one of them must be taken [`alone`].
fn together(
    policies: &[Result<Policy>],
    opponent: &Stages,
    rules: &Rules,
    start: [u32; 2],
    restarts: &mut Vec<Lanes<LANES>>,
    progress: &Progress,
) -> Option<[[f64; 2]; LANES]> {
    let books: Vec<_> = policies
        .iter()
        .map(|policy| Some(policy.as_ref().ok()?.book()))
        .collect::<Option<_>>()?;
    if books.len() < LANES / 2 {
        return None;
    }
    let bundle = Bundle::new(array::from_fn(|lane| books[lane % books.len()]), opponent)?;
    let stages = bundle.stages();
    let mut sweep = Sweep::new(&stages, opponent, progress).ok()?;
    let seats = solve_iteratively(&mut sweep, rules, &[start], restarts).ok()??[0];
    let is_finite = seats
        .iter()
        .flat_map(|chances| chances.0)
        .all(f64::is_finite);
    is_finite.then(|| array::from_fn(|lane| seats.map(|chances| chances.0[lane])))
}

/// A's chances at `starts`, unless there are too many wipes to find them without elimination.
///
/// The search begins at `restarts`, such as those of a similar duel, and leaves its own there.
fn solve_iteratively<W: Weight<N>, const N: usize>(
    sweep: &mut Sweep<W, N>,
    rules: &Rules,
    starts: &[[u32; 2]],
    restarts: &mut Vec<Lanes<N>>,
) -> Result<Option<Vec<[Lanes<N>; 2]>>> {
    if rules.can_wipe() {
        let chances = iterate(sweep, std::mem::take(restarts), starts)?;
        return Ok(chances.map(|chances| {
            *restarts = chances.restarts;
            chances.starts
        }));
    }
    let never = vec![Lanes::ZERO; sweep.restarts()];
    Ok(Some(
        sweep.run([Lanes::ONE, Lanes::ZERO], &never, starts)?.1,
    ))
}
