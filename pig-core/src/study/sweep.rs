//! Many candidates against one opponent.

use super::field::Field;
use super::ranking::rank;
use super::{Entrant, Finals, Lab, Ranking};
use crate::{Result, seed};

/// How many of the best candidates are measured again, and on how many games at least.
const FINALISTS: usize = 100;
const FINAL_GAMES: u64 = 1_000_000;

impl Lab {
    /// Ranks `candidates` by their result against `opponent`. One that fails drops out, so this
    /// fails only past a limit, when cancelled, or if a live opponent does.
    pub fn sweep(&self, candidates: Vec<Entrant>, opponent: &Entrant) -> Result<Ranking> {
        let mut field = Field::new(candidates);
        let standings = field.against(self, field.survivors().collect(), opponent)?;
        Ok(field.ranking(rank(standings)))
    }

    /// A [sweep](Self::sweep) that, if simulated, measures its best 100 again on at least a million
    /// fresh games, since the best of many noisy results flatters itself. They stay ahead of the
    /// rest, whose figures are too rough to compare with theirs. Progress starts again for them.
    pub fn sweep_with_finals(&self, all: Vec<Entrant>, opponent: &Entrant) -> Result<Ranking> {
        let is_simulated = all.iter().any(|a| !self.calculates(&[a, opponent]));
        let Some((games, seed)) = self.sample.filter(|_| is_simulated) else {
            return self.sweep(all, opponent);
        };
        let mut field = Field::new(all);
        let mut rest = rank(field.against(self, field.survivors().collect(), opponent)?);

        let (mut lab, games) = (self.clone(), games.max(FINAL_GAMES));
        lab.sample = Some((games, seed::remeasure(seed)));
        let best = rest.drain(..FINALISTS.min(rest.len()));
        let mut standings =
            rank(field.against(&lab, best.map(|s| s.entrant).collect(), opponent)?);
        let places = standings.len();

        standings.extend(rank(rest));
        for standing in &mut standings[places..] {
            standing.rank += places;
            standing.is_tied_for_lead = false;
        }
        Ok(Ranking {
            finals: Some(Finals { places, games }),
            ..field.ranking(standings)
        })
    }
}
