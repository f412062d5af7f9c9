//! One player, many games.

use std::collections::BTreeMap;

use super::batches::Batches;
use super::{Estimate, Simulation, engine};
use crate::player::Private;
use crate::{PigPlayer, Result, Turn, TurnEnd, limits};

/// No turn with dice banks this many points.
const MOST_POINTS: f64 = 2.0 * limits::GOAL as f64;

/// What was seen in many games played alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloStats {
    /// How many games took each number of turns.
    games: BTreeMap<u32, u64>,
    /// Sums over the games of `p`, `t`, `pp`, `pt` and `tt`, for `p` points in `t` scoring turns.
    /// Whole numbers add up alike in any order, so threads cannot change them.
    sums: [u128; 5],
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
    pub fn mean_scoring_turn(&self) -> Estimate {
        // The turns of a game depend on each other, so the samples of this ratio are whole games.
        let count: u64 = self.games.values().sum();
        let [p, t, pp, pt, tt] = self.sums.map(|sum| sum as f64);
        let (mean, turns) = (p / t, t / count as f64);
        let squares = (pp - 2.0 * mean * pt + mean * mean * tt).max(0.0) / (turns * turns);
        let most = match f64::from(self.max_turn_points) {
            ..MOST_POINTS => MOST_POINTS,
            _ => (limits::GOAL + limits::GAIN).into(),
        };
        Estimate::mean(mean, squares, count, [1.0, most])
    }

    /// The share of games that were finished within `turns` turns.
    pub fn within(&self, turns: u32) -> Estimate {
        let count: u64 = self.games.values().sum();
        let quick: u64 = self.games.range(..=turns).map(|(_, games)| games).sum();
        Estimate::rate(quick as f64 / count as f64, count)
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
            sums: [0; 5],
            max_turn_points: 0,
        }
    }

    /// Counts a turn. `game` holds the points and scoring turns of its game so far.
    fn note(&mut self, turn: Turn, turns: u32, game: &mut [u64; 2]) {
        game[0] += u64::from(turn.points);
        game[1] += u64::from(turn.points > 0);
        self.max_turn_points = self.max_turn_points.max(turn.points);
        if turn.end == TurnEnd::Won {
            *self.games.entry(turns).or_default() += 1;
            let [p, t] = std::mem::take(game).map(u128::from);
            self.add([p, t, p * p, p * t, t * t]);
        }
    }

    fn add(&mut self, terms: [u128; 5]) {
        for (sum, term) in self.sums.iter_mut().zip(terms) {
            *sum += term;
        }
    }

    fn merge(mut self, other: Self) -> Self {
        for (turns, games) in other.games {
            *self.games.entry(turns).or_default() += games;
        }
        self.add(other.sums);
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
        let mut so_far = [0; 2];
        engine::play_batch(game, seed, batch, |turn, turns| {
            stats.note(turn, turns, &mut so_far)
        })
    });
    stats
}
