//! A simulated sweep that spends its games on the candidates that might be best: successive
//! elimination.
//!
//! After each round the leader plays fresh games, which measure it free of the luck that made it
//! lead. The true best is at least as good as any leader, so a candidate that falls well short of
//! that measure is not the best. The best faces just one such test in each round, however many
//! candidates there are, and the rounds share the 5% chance of dropping it.

use super::field::{Field, check_pairings};
use super::meter::Meter;
use super::ranking::{normal_quantile, rank};
use super::{Entrant, Lab, Ranking, Standing};
use crate::simulate::Tally;
use crate::{Result, limits, seed};

/// The budget allows for this many candidates to play at least [`FINAL_GAMES`] more.
const FINALISTS: u64 = 100;
const FINAL_GAMES: u64 = 1_000_000;

/// Enough games for the kernel to play them, which it does several times as fast as the engine.
const QUICK_ROUND: u64 = 2_500;

impl Lab {
    /// A [sweep](Self::sweep) for the best of very many candidates. If it is simulated, it plays in
    /// rounds that double the games, and drops a candidate once they show that it is worse. Those
    /// that are left are the [leaders](Ranking::leaders), and include the true best at least 95% of
    /// the time. The rest follow, with the figures from their fewer [games](Standing::games).
    ///
    /// In all it plays at most this lab's games for each candidate, and as many again or a million,
    /// whichever is more, for each of up to 100.
    pub fn sweep_in_rounds(&self, candidates: Vec<Entrant>, opponent: &Entrant) -> Result<Ranking> {
        let is_simulated = candidates.iter().any(|a| !self.calculates(&[a, opponent]));
        let Some((games, seed)) = self.sample.filter(|_| is_simulated) else {
            return self.sweep(candidates, opponent);
        };
        let count = check_pairings(candidates.len() as u64)?;
        let enough = games.max(FINAL_GAMES);
        let budget = count * games + count.min(FINALISTS) * enough;
        self.play_rounds(Field::new(candidates), opponent, seed, budget, enough)
    }

    /// Plays until the `budget` of games is spent, or a sole leader has played `enough`.
    fn play_rounds(
        &self,
        field: Field,
        opponent: &Entrant,
        seed: u64,
        budget: u64,
        enough: u64,
    ) -> Result<Ranking> {
        let count = field.entrants.len();
        // A sixteenth of the budget, or up to a fifth where that makes the round quick.
        let share = budget / count as u64;
        let first = (share / 16).max(QUICK_ROUND.min(share / 5));
        let rounds = (budget / first).ilog2() + 2;
        let critical_gap = normal_quantile(0.05 / f64::from(rounds));

        let mut sweep = Rounds {
            lab: self,
            field,
            opponent,
            meter: self.meter(budget),
            seed,
            budget,
            wins: vec![0; count],
            played: 0,
        };
        let (mut left, mut dropped) = (Vec::from_iter(sweep.field.survivors()), Vec::new());
        let mut leaders = Vec::new();
        while left.len() > 1 || (left.len() == 1 && sweep.played < enough) {
            let games = sweep.affordable(left.len()).min(sweep.played.max(first));
            // An even number lets each side start half. A small last round would settle nothing.
            let games = games.min(limits::GAMES) / 2 * 2;
            if games <= sweep.played / 4 {
                break;
            }
            leaders = sweep.play(left, games)?;
            dropped.extend(sweep.eliminate(&mut leaders, critical_gap)?);
            left = leaders.iter().map(|leader| leader.entrant).collect();
        }
        sweep.meter.advance(budget)?;

        dropped.retain(|standing| sweep.field.is_in(standing.entrant));
        let (mut standings, places) = (rank(leaders), left.len());
        standings.extend(rank(dropped));
        for (place, standing) in standings.iter_mut().enumerate() {
            standing.is_tied_for_lead = place < places;
            standing.rank += if place < places { 0 } else { places };
        }
        Ok(sweep.field.ranking(standings))
    }
}

struct Rounds<'a> {
    lab: &'a Lab,
    field: Field,
    opponent: &'a Entrant,
    meter: Meter,
    /// For the next games, which share no dice with any before.
    seed: u64,
    /// The games that may still be played.
    budget: u64,
    wins: Vec<u64>,
    /// The games that each candidate still in has played.
    played: u64,
}

impl Rounds<'_> {
    /// The most games that each of so many candidates can play in one more round.
    fn affordable(&self, candidates: usize) -> u64 {
        let weight = leader_weight(candidates);
        let budget = self.budget.saturating_sub(weight * self.played);
        budget / (candidates as u64 + weight)
    }

    /// Plays a round, and gives the results of all rounds so far.
    fn play(&mut self, candidates: Vec<usize>, games: u64) -> Result<Vec<Standing>> {
        let mut standings = self.fresh_games(candidates, games)?;
        self.played += games;
        for standing in &mut standings {
            let wins = &mut self.wins[standing.entrant];
            *wins += (standing.result.value * games as f64).round() as u64;
            standing.result = Tally::new(*wins, self.played).win_rate().into();
            standing.games = Some(self.played);
        }
        Ok(standings)
    }

    /// Takes out those that are more than `critical_gap` standard errors behind the leader.
    fn eliminate(
        &mut self,
        standings: &mut Vec<Standing>,
        critical_gap: f64,
    ) -> Result<Vec<Standing>> {
        let leader = standings.iter().max_by_key(|s| self.wins[s.entrant]);
        let Some(leader) = leader.map(|s| s.entrant).filter(|_| standings.len() > 1) else {
            return Ok(Vec::new());
        };
        let games = (leader_weight(standings.len()) * self.played).min(limits::GAMES);
        let mark = self.fresh_games(vec![leader], games)?.pop();
        let is_out = |standing: &mut Standing| match &mark {
            Some(Standing { result: mark, .. }) => {
                let error = (mark.variance() + standing.result.variance()).sqrt();
                standing.entrant != leader
                    && mark.value - standing.result.value > critical_gap * error
            }
            // It failed in those games.
            None => standing.entrant == leader,
        };
        Ok(standings.extract_if(.., is_out).collect())
    }

    fn fresh_games(&mut self, candidates: Vec<usize>, games: u64) -> Result<Vec<Standing>> {
        let lab = self.lab.simulating(games, self.seed);
        self.seed = seed::remeasure(self.seed);
        self.budget -= games * candidates.len() as u64;
        self.field
            .against(&lab, candidates, self.opponent, &self.meter)
    }
}

/// How many times a candidate's games the leader plays afresh. Dunnett's square-root rule is the
/// best split when many are compared with one.
fn leader_weight(candidates: usize) -> u64 {
    candidates.saturating_sub(1).isqrt() as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// Over 100 seeds, how often the true best leads, and the mean number of leaders.
    fn record(candidates: &[Entrant]) -> (usize, usize) {
        let rules = Rules::default().with_goal(20).unwrap();
        let opponent = &Entrant::holds([10]).unwrap()[0];
        let truth = Lab::exact(&rules)
            .unwrap()
            .sweep(candidates.into(), opponent);
        let best = truth.unwrap().standings[0].entrant;
        let lab = Lab::simulated(&rules, 2, 0).unwrap().with_threads(1);
        let (mut kept, mut leaders) = (0, 0);
        for seed in 0..100 {
            let field = Field::new(candidates.into());
            let ranking = lab
                .play_rounds(field, opponent, seed, 100_000, 10_000)
                .unwrap();
            kept += usize::from(ranking.of(best).unwrap().is_tied_for_lead);
            leaders += ranking.leaders().count();
        }
        (kept, leaders / 100)
    }

    #[test]
    fn the_true_best_leads_19_times_in_20_while_most_are_dropped() {
        let (kept, leaders) = record(&Entrant::holds(1..=20).unwrap());
        assert!(kept >= 95 && leaders < 7, "{kept} {leaders}");
    }

    /// The best is never in more danger than when the rest are as good.
    #[test]
    fn one_among_equals_leads_19_times_in_20() {
        let (kept, _) = record(&Entrant::holds(20..40).unwrap());
        assert!(kept >= 95, "{kept}");
    }
}
