//! What is counted in games played alone.

use super::Estimate;
use crate::limits;

/// No turn with dice banks this many points.
const MAX_POINTS: f64 = 2.0 * limits::GOAL as f64;

/// What is noted of one game.
#[derive(Clone, Copy, Default)]
pub(super) struct GameStats {
    pub(super) turns: u32,
    pub(super) scoring_turns: u32,
    /// All that were banked, even if they were wiped later.
    pub(super) points: u64,
    pub(super) best_turn: u32,
}

impl GameStats {
    /// These counts after a turn that banked `points`.
    #[inline(always)]
    pub(super) fn with_turn(self, points: u32) -> Self {
        Self {
            turns: self.turns.wrapping_add(1),
            scoring_turns: self.scoring_turns + u32::from(points > 0),
            points: self.points + u64::from(points),
            best_turn: self.best_turn.max(points),
        }
    }
}

/// What was seen in many games played alone. [`Lab::solo`](crate::study::Lab::solo) has more figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloStats {
    /// How many games took each number of turns, up to the most that any took.
    games: Vec<u64>,
    /// Sums over the games of `p`, `t`, `pp`, `pt` and `tt`, for `p` points in `t` scoring turns.
    /// Whole numbers add up alike in any order, so threads cannot change them.
    sums: [u128; 5],
    max_turn_points: u32,
}

impl SoloStats {
    /// The mean number of turns to reach the goal.
    pub fn mean_turns(&self) -> Estimate {
        let count: u64 = self.games.iter().sum();
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let weigh = |(turns, games): (u32, u64)| term(turns.into()) * games as f64;
            self.histogram().map(weigh).sum()
        };
        let mean = sum(&|turns| turns) / count as f64;
        let squares = sum(&|turns| (turns - mean) * (turns - mean));
        Estimate::mean(mean, squares, count, [1.0, limits::TURNS.into()])
    }

    /// The points banked over the turns that banked any, the winning turns included.
    pub(crate) fn mean_scoring_turn(&self) -> Estimate {
        // The turns of a game depend on each other, so the samples of this ratio are whole games.
        let count: u64 = self.games.iter().sum();
        let [p, t, pp, pt, tt] = self.sums.map(|sum| sum as f64);
        let (mean, turns) = (p / t, t / count as f64);
        let squares = (pp - 2.0 * mean * pt + mean * mean * tt).max(0.0) / (turns * turns);
        let most = match f64::from(self.max_turn_points) {
            ..MAX_POINTS => MAX_POINTS,
            _ => (limits::GOAL + limits::GAIN).into(),
        };
        Estimate::mean(mean, squares, count, [1.0, most])
    }

    /// The share of games that were finished within `turns` turns.
    pub(crate) fn within(&self, turns: u32) -> Estimate {
        let count: u64 = self.games.iter().sum();
        let quick = self.histogram().take_while(|&(taken, _)| taken <= turns);
        let quick: u64 = quick.map(|(_, games)| games).sum();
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
    pub(crate) fn histogram(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..)
            .zip(self.games.iter().copied())
            .filter(|&(_, games)| games > 0)
    }

    pub(super) fn new() -> Self {
        Self {
            games: Vec::new(),
            sums: [0; 5],
            max_turn_points: 0,
        }
    }

    /// Counts a finished game.
    #[inline(always)]
    pub(super) fn add(&mut self, game: GameStats) {
        let (p, t) = (u128::from(game.points), u128::from(game.scoring_turns));
        self.add_games(game.turns, 1);
        self.add_turns([p, t, p * p, p * t, t * t], game.best_turn);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (turns, games) in other.histogram() {
            self.add_games(turns, games);
        }
        self.add_turns(other.sums, other.max_turn_points);
    }

    #[inline(always)]
    fn add_games(&mut self, turns: u32, games: u64) {
        let turns = turns as usize;
        if turns >= self.games.len() {
            self.games.resize(turns + 1, 0);
        }
        self.games[turns] += games;
    }

    #[inline(always)]
    fn add_turns(&mut self, terms: [u128; 5], best: u32) {
        for (sum, term) in self.sums.iter_mut().zip(terms) {
            *sum += term;
        }
        self.max_turn_points = self.max_turn_points.max(best);
    }
}
