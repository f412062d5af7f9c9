//! Putting results in order, and telling which of the gaps between them are real.

use std::cmp::Ordering;
use std::f64::consts::TAU;

use super::{Figure, ROUNDING};
use crate::Error;

/// The outcome of a sweep or a tournament.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// Best first.
    pub standings: Vec<Standing>,
    /// The name of each entrant that dropped out, and why, in the order given.
    pub failures: Vec<(String, Error)>,
}

impl Ranking {
    /// The leader, and all who cannot be told from it.
    pub fn leaders(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|s| s.is_tied_for_lead)
    }

    /// How the first standing compares with the rest: greater if it leads alone, equal if exact
    /// results tie, and `None` if the games cannot tell the [`leaders`](Self::leaders) apart.
    pub fn verdict(&self) -> Option<Ordering> {
        let is_exact = self.leaders().all(|leader| leader.result.ci95.is_none());
        match self.leaders().count() {
            1 => Some(Ordering::Greater),
            _ => is_exact.then_some(Ordering::Equal),
        }
    }

    /// The standing of the entrant with this index, unless it failed.
    pub fn of(&self, entrant: usize) -> Option<&Standing> {
        self.standings.iter().find(|s| s.entrant == entrant)
    }
}

/// One entrant's place in a ranking.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its index among the entrants.
    pub entrant: usize,
    /// Its name.
    pub name: String,
    /// The figure that it is ranked by: a win rate or, alone, the mean turns.
    pub result: Figure,
    /// Whom its worst result was against, in a ranking by worst result.
    pub rival: Option<usize>,
    /// The games behind its result, in a [sweep in rounds](super::Lab::sweep_in_rounds).
    pub games: Option<u64>,
    /// From 1. Equal results share a rank.
    pub rank: usize,
    /// Whether it leads, or cannot be told from the leader.
    pub(super) is_tied_for_lead: bool,
    /// Whether its gap to the standing above is too small to call.
    pub is_close: bool,
}

impl Standing {
    /// A result that has yet to be ranked.
    pub(super) fn new(entrant: usize, name: &str, result: Figure) -> Self {
        Self {
            entrant,
            name: name.into(),
            result,
            rival: None,
            games: None,
            rank: 0,
            is_tied_for_lead: false,
            is_close: false,
        }
    }
}

/// Ranks results that come from separate games, best first.
pub(super) fn rank(standings: Vec<Standing>) -> Vec<Standing> {
    rank_linked(standings, |_, _| 0.0)
}

/// Ranks results that may share games, given the `covariance` of any two.
pub(super) fn rank_linked(
    mut standings: Vec<Standing>,
    covariance: impl Fn(&Standing, &Standing) -> f64,
) -> Vec<Standing> {
    standings.sort_unstable_by(|a, b| b.result.value.total_cmp(&a.result.value));
    let mut done = 0;
    while let [first, rest @ ..] = &standings[done..] {
        let floor = first.result.value - ROUNDING;
        let equals = 1 + rest.partition_point(|other| other.result.value >= floor);
        let group = &mut standings[done..done + equals];
        group.sort_unstable_by_key(|standing| standing.entrant);
        for standing in group {
            standing.rank = done + 1;
        }
        done += equals;
    }

    let bar = critical_gap(standings.len());
    let is_too_close = |a: &Standing, b: &Standing| {
        let variance = a.result.variance() + b.result.variance() - 2.0 * covariance(a, b);
        a.result.ci95.or(b.result.ci95).is_some()
            && a.result.value - b.result.value <= bar * variance.sqrt()
    };
    for place in 0..standings.len() {
        let this = &standings[place];
        let is_tied = this.rank == 1 || is_too_close(&standings[0], this);
        let is_close = place > 0 && is_too_close(&standings[place - 1], this);
        standings[place].is_tied_for_lead = is_tied;
        standings[place].is_close = is_close;
    }
    standings
}

/// The smallest gap, in standard errors, that counts as real among so many entrants.
///
/// The luckiest of many equals beats the others by more than 1.96 far too often. Bonferroni's
/// correction keeps the truly best entrant among those tied for the lead at least 95% of the time.
fn critical_gap(entrants: usize) -> f64 {
    normal_quantile(0.025 / entrants.saturating_sub(1).max(1) as f64)
}

/// The value that a standard normal variable exceeds with the chance `tail`.
pub(super) fn normal_quantile(tail: f64) -> f64 {
    // The normal tail is convex, so Newton's method climbs to the answer from below.
    (0..40).fold(0.0, |z: f64, _| {
        let density = (-z * z / 2.0).exp() / TAU.sqrt();
        let series = (0..100).rfold(0.0, |rest, n| z * (1.0 + z * rest) / f64::from(2 * n + 1));
        z + (0.5 - tail) / density - series
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standings(results: impl IntoIterator<Item = Figure>) -> Vec<Standing> {
        let numbered = results.into_iter().enumerate();
        numbered
            .map(|(entrant, result)| Standing::new(entrant, "", result))
            .collect()
    }

    #[test]
    fn results_equal_but_for_rounding_share_a_rank_and_keep_their_order() {
        let results = [0.3, 0.5, 0.5 + 1e-15, 0.5 + 1e-9, 0.5 - 1e-15].map(Figure::from);
        let ranked = rank(standings(results));
        let places: Vec<_> = ranked.iter().map(|s| (s.entrant, s.rank)).collect();
        assert_eq!(places, [(3, 1), (1, 2), (2, 2), (4, 2), (0, 5)]);
        assert!(
            ranked[1..]
                .iter()
                .all(|s| !s.is_tied_for_lead && !s.is_close)
        );
    }

    /// Whether the first two are tied, `gap` standard errors of their difference apart.
    fn is_tied(gap: f64, stragglers: usize, covariance: f64) -> bool {
        let values = [0.5 + gap * 0.01 * 2f64.sqrt(), 0.5].into_iter();
        let values = values.chain(vec![0.1; stragglers]);
        let results = standings(values.map(|value| Figure::give_or_take(value, 0.01)));
        rank_linked(results, |_, _| covariance)[1].is_tied_for_lead
    }

    #[test]
    fn two_results_differ_from_1_96_standard_errors_though_their_intervals_overlap() {
        assert!(is_tied(1.95, 0, 0.0));
        assert!(!is_tied(1.97, 0, 0.0));
    }

    #[test]
    fn the_critical_gap_is_the_normal_quantile() {
        assert!((critical_gap(2) - 1.959_963_984_540).abs() < 1e-11);
        assert!((critical_gap(1_000_001) - 5.451_310_437_8).abs() < 1e-7);
    }

    #[test]
    fn the_best_of_a_hundred_needs_a_wider_gap() {
        assert!(is_tied(3.4, 98, 0.0));
        assert!(!is_tied(3.5, 98, 0.0));
    }

    #[test]
    fn two_sides_of_one_pairing_are_not_two_pieces_of_evidence() {
        assert!(is_tied(2.7, 0, -0.01 * 0.01));
        assert!(!is_tied(2.8, 0, -0.01 * 0.01));
    }
}
