//! Trying many values of a strategy.

use pig_core::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use pig_core::{Result, Strategy, seed};

use super::{Contest, Entrant, GAMES, Lab, Method, Standing, rank};
use crate::args::Values;

/// How many of the best candidates in a simulated watch sweep are measured again.
pub const FINALISTS: usize = 100;

/// Candidates, and how they ranked.
pub struct Sweep {
    pub contest: Contest,
    /// Best first.
    pub standings: Vec<Standing>,
    pub finals: Option<Finals>,
}

/// The first `places` standings were measured again, on `games` fresh games each.
#[derive(Clone, Copy, Debug)]
pub struct Finals {
    pub places: usize,
    pub games: u64,
}

pub fn holds(values: &Values) -> Result<Vec<Entrant>> {
    let entrant = |value| SimpleHoldPlayer::new(value).map(Entrant::built_in);
    values.iter().map(entrant).collect()
}

/// Every combination, with the divisor changing fastest.
pub fn watches([closes, bases, divisors]: [&Values; 3]) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for close in closes.iter() {
        for base in bases.iter() {
            for divisor in divisors.iter() {
                let candidate = WatchOpponentPlayer::new(close, base, divisor)?;
                entrants.push(Entrant::built_in(candidate));
            }
        }
    }
    Ok(entrants)
}

impl Sweep {
    /// Ranks the candidates by their worst result against each other.
    pub fn by_worst(lab: &Lab, candidates: Vec<Entrant>) -> Result<Self> {
        let mut contest = Contest::new(candidates);
        let standings = contest.round_robin(lab)?.by_worst(&contest.survivors());
        Ok(Self {
            contest,
            standings,
            finals: None,
        })
    }

    /// Ranks the candidates by their result against `opponent`.
    pub fn against(lab: &Lab, candidates: Vec<Entrant>, opponent: &dyn Strategy) -> Result<Self> {
        let mut contest = Contest::new(candidates);
        let standings = rank(contest.against(lab, &contest.survivors(), opponent)?);
        Ok(Self {
            contest,
            standings,
            finals: None,
        })
    }

    /// Measures the best again on fresh games, since the best of many noisy results flatters
    /// itself. They stay ahead of the rest, whose figures are too rough to compare with theirs.
    pub fn with_finals(mut self, lab: &Lab, opponent: &dyn Strategy) -> Result<Self> {
        let Method::Simulated { games, seed } = lab.method else {
            return Ok(self);
        };
        let games = games.max(GAMES);
        let lab = Lab::simulated(lab.rules.clone(), games, seed::remeasure(seed));

        let best = self.standings.drain(..FINALISTS.min(self.standings.len()));
        let finalists: Vec<_> = best.map(|standing| standing.entrant).collect();
        let finalists = rank(self.contest.against(&lab, &finalists, opponent)?);
        let places = finalists.len();

        self.standings = rank(self.standings);
        for standing in &mut self.standings {
            standing.rank += places;
            standing.is_tied_for_lead = false;
        }
        self.standings.splice(..0, finalists);
        self.finals = Some(Finals { places, games });
        Ok(self)
    }
}
