//! What solitaire notes of the game in each lane.

use super::lanes::Lanes;
use super::row::{Row, for_each_set};
use crate::simulate::SoloStats;
use crate::simulate::stats::GameStats;

/// A [`GameStats`] for each lane.
#[derive(Default)]
pub(super) struct SoloLanes {
    turns: Row<u32>,
    scoring_turns: Row<u32>,
    points: Row<u64>,
    best_turn: Row<u32>,
}

impl SoloLanes {
    /// Notes the last turn in each lane, and adds to `stats` the games that it finished.
    #[inline(always)]
    pub(super) fn note(&mut self, lanes: &Lanes, stats: &mut SoloStats) {
        let mut has_won = Row::filled(false);
        for (lane, has_won) in has_won.iter_mut().enumerate() {
            self.set(lane, self.get(lane).with_turn(lanes.points[lane].into()));
            *has_won = lanes.has_won[lane] != 0;
        }
        for_each_set(&has_won, |lane| {
            stats.add(self.get(lane));
            self.clear(lane);
        });
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize) {
        self.set(lane, GameStats::default());
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> GameStats {
        GameStats {
            turns: self.turns[lane],
            scoring_turns: self.scoring_turns[lane],
            points: self.points[lane],
            best_turn: self.best_turn[lane],
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, stats: GameStats) {
        self.turns[lane] = stats.turns;
        self.scoring_turns[lane] = stats.scoring_turns;
        self.points[lane] = stats.points;
        self.best_turn[lane] = stats.best_turn;
    }
}
