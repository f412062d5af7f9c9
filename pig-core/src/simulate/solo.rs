//! One player, many games.

use std::collections::BTreeMap;

use super::batches::Batches;
use super::{Estimate, Simulation, engine};
use crate::player::Private;
use crate::{PigPlayer, Result, Turn, TurnEnd, limits};

/// What was seen in many games played alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloStats {
    /// How many games took each number of turns.
    games: BTreeMap<u32, u64>,
    scoring_turns: u128,
    points: u128,
    max_turn_points: u32,
}

impl SoloStats {
    /// The mean number of turns to reach the goal.
    pub fn mean_turns(&self) -> Estimate {
        let count: u64 = self.games.values().sum();
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let weigh = |(turns, games): (u32, u64)| term(turns.into()) * games as f64;
            self.histogram().map(weigh).sum()
        };
        let mean = sum(&|turns| turns) / count as f64;
        let squares = sum(&|turns| (turns - mean) * (turns - mean));
        Estimate::mean(mean, squares, count, [1.0, limits::TURNS.into()])
    }

    /// The points banked over the turns that banked any, the winning turns included.
    pub fn mean_scoring_turn(&self) -> f64 {
        self.points as f64 / self.scoring_turns as f64
    }

    /// The fewest turns that a game took.
    pub fn min_turns(&self) -> u32 {
        self.histogram().next().map_or(0, |(turns, _)| turns)
    }

    /// The most points banked in one turn.
    pub fn max_turn_points(&self) -> u32 {
        self.max_turn_points
    }

    /// Each number of turns that a game took, from the fewest up, with how many games took it.
    pub fn histogram(&self) -> impl Iterator<Item = (u32, u64)> {
        self.games.iter().map(|(&turns, &games)| (turns, games))
    }

    fn new() -> Self {
        Self {
            games: BTreeMap::new(),
            scoring_turns: 0,
            points: 0,
            max_turn_points: 0,
        }
    }

    fn note(&mut self, turn: Turn, turns: u32) {
        self.scoring_turns += u128::from(turn.points > 0);
        self.points += u128::from(turn.points);
        self.max_turn_points = self.max_turn_points.max(turn.points);
        if turn.end == TurnEnd::Won {
            *self.games.entry(turns).or_default() += 1;
        }
    }

    fn merge(mut self, other: Self) -> Self {
        for (turns, games) in other.games {
            *self.games.entry(turns).or_default() += games;
        }
        self.scoring_turns += other.scoring_turns;
        self.points += other.points;
        self.max_turn_points = self.max_turn_points.max(other.max_turn_points);
        self
    }
}

/// Has `player` play alone, where the aim is to finish in few turns.
///
/// # Errors
///
/// As for [`first_advantage`](super::first_advantage).
pub fn solo(player: &mut dyn PigPlayer, simulation: &Simulation) -> Result<SoloStats> {
    let batches = Batches::new(simulation, [simulation.games(), 0]);
    let parts = match player.as_strategy(Private) {
        Some(strategy) => batches.share(|| play(strategy, &batches)),
        None => vec![play(player, &batches)],
    };
    batches.finish()?;
    Ok(parts.into_iter().fold(SoloStats::new(), SoloStats::merge))
}

fn play(player: impl PigPlayer, batches: &Batches) -> SoloStats {
    let (mut stats, seed) = (SoloStats::new(), batches.simulation.seed());
    engine::play_all([player], batches, |game, batch| {
        engine::play_batch(game, seed, batch, |turn, turns| stats.note(turn, turns))
    });
    stats
}
