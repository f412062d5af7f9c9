//! One strategy, playing alone.

use pig_core::{Result, Strategy, exact, simulate};

use super::{Figure, Lab, Method};
use crate::output::progress;

/// Past this mean number of turns, the exact histogram would take long and show little.
const LONGEST_HISTOGRAM: f64 = 1_000.0;

#[derive(Clone, Debug)]
pub struct Solo {
    pub mean_turns: Figure,
    pub mean_scoring_turn: Figure,
    /// Each number of turns, from the fewest up, with its share of the games.
    pub histogram: Option<Vec<(u32, f64)>>,
    /// Only a simulation sets records.
    pub seen: Option<Seen>,
}

#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub min_turns: u32,
    pub max_turn_points: u32,
}

impl Lab {
    pub fn solo(&self, mut strategy: &dyn Strategy) -> Result<Solo> {
        let Method::Simulated { games, seed } = self.method else {
            let _spinner = progress::spinner("Calculating");
            let means = exact::solo(strategy, &self.rules)?;
            let is_short = means.mean_turns() <= LONGEST_HISTOGRAM;
            let turns = is_short.then(|| exact::turns_to_finish(strategy, &self.rules));
            return Ok(Solo {
                mean_turns: Figure::exact(means.mean_turns()),
                mean_scoring_turn: Figure::exact(means.mean_scoring_turn()),
                histogram: turns.transpose()?.map(|turns| turns.iter().collect()),
                seen: None,
            });
        };

        let bar = progress::bar("Playing", games);
        let stats = simulate::solo(&mut strategy, &self.simulation(games, seed, &bar)?)?;
        let share = |(turns, count)| (turns, count as f64 / games as f64);
        Ok(Solo {
            mean_turns: stats.mean_turns().into(),
            mean_scoring_turn: stats.mean_scoring_turn().into(),
            histogram: Some(stats.histogram().map(share).collect()),
            seen: Some(Seen {
                min_turns: stats.min_turns(),
                max_turn_points: stats.max_turn_points(),
            }),
        })
    }
}

impl Solo {
    /// Each figure with its name, for people. An exact answer leaves the records empty.
    pub fn rows(&self) -> [(&'static str, Option<String>); 4] {
        [
            (
                "Mean turns to reach the goal",
                Some(self.mean_turns.as_number()),
            ),
            (
                "Mean points in a turn that scores",
                Some(self.mean_scoring_turn.as_number()),
            ),
            (
                "Fewest turns seen",
                self.seen.map(|seen| seen.min_turns.to_string()),
            ),
            (
                "Most points seen in one turn",
                self.seen.map(|seen| seen.max_turn_points.to_string()),
            ),
        ]
    }
}
