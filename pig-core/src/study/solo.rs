//! One entrant, playing alone.

use super::meter::Meter;
use super::{Entrant, Figure, Lab};
use crate::{Result, exact, simulate};

/// Past this mean number of turns, the exact histogram would take long and show little.
const LONGEST_HISTOGRAM: f64 = 1_000.0;

/// How an entrant does alone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solo {
    /// The turns that it takes to reach the goal.
    pub mean_turns: Figure,
    /// The points banked over the turns that banked any.
    pub mean_scoring_turn: Figure,
    /// Each number of turns with its share of the games, unless an exact mean is over 1,000.
    pub histogram: Option<Vec<(u32, f64)>>,
    /// The fewest turns seen, when simulated.
    pub min_turns: Option<u32>,
    /// The most points seen in one turn, when simulated.
    pub max_turn_points: Option<u32>,
}

impl Lab {
    /// How `entrant` does alone. Fails if it does, or if it almost never finishes.
    pub fn solo(&self, entrant: &Entrant) -> Result<Solo> {
        let Some((games, seed)) = self.sample else {
            let strategy = entrant.contender().strategy()?;
            let means = exact::solo(strategy, self.rules())?;
            let is_short = means.mean_turns() <= LONGEST_HISTOGRAM;
            let turns = is_short.then(|| exact::turns_to_finish(strategy, self.rules()));
            return Ok(Solo {
                mean_turns: Figure::exact(means.mean_turns()),
                mean_scoring_turn: Figure::exact(means.mean_scoring_turn()),
                histogram: turns.transpose()?.map(|turns| turns.iter().collect()),
                min_turns: None,
                max_turn_points: None,
            });
        };

        let simulation = Meter::new(self, 1).simulation(self, games, seed)?;
        let stats = simulate::solo(&mut *entrant.contender().player(seed, 0)?, &simulation)?;
        let share = |(turns, count)| (turns, count as f64 / games as f64);
        Ok(Solo {
            mean_turns: stats.mean_turns().into(),
            mean_scoring_turn: stats.mean_scoring_turn().into(),
            histogram: Some(stats.histogram().map(share).collect()),
            min_turns: Some(stats.min_turns()),
            max_turn_points: Some(stats.max_turn_points()),
        })
    }
}
