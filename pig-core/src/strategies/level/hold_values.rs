//! The strategies that the levels below `perfect` are chosen from.

use std::sync::Arc;

use crate::exact::FewestTurns;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Result, Rules, Situation, Strategy};

/// A hold value for each own score.
#[derive(Clone, PartialEq)]
pub(super) struct HoldValues(Vec<u32>);

impl HoldValues {
    /// The lowest turn totals at which `fastest` holds.
    pub(super) fn of(fastest: &FewestTurns, rules: &Rules) -> Self {
        let gains = rules.chances().iter().filter_map(|it| it.0.points());
        let lowest = gains.min().unwrap_or(1).min(rules.goal());
        let first_hold = |score| (lowest..).find(|&turn| !fastest.is_rolling(score, turn));
        Self((0..rules.goal()).filter_map(first_hold).collect())
    }

    /// Each value times `numerator / denominator`. Some scores round up and others down, so that a
    /// small change of the factor is a small change of play even where the values are 1 or 2.
    pub(super) fn scaled(&self, numerator: u32, denominator: u32) -> Self {
        let goal = self.0.len() as u32;
        let scale = |(score, value): (u32, &u32)| {
            // Multiples of the golden ratio spread evenly over the fractions of 1.
            let dither = score * 618 % 1000 * denominator / 1000;
            ((value * numerator + dither) / denominator).clamp(1, goal - score)
        };
        Self((0..).zip(&self.0).map(scale).collect())
    }

    pub(super) fn book(&self, games: Games) -> Result<Playbook> {
        Playbook::from_hold_values(games, 1, |_, score, row| row.fill(self.0[score] as i16))
    }
}

impl Strategy for HoldValues {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        let value = self.0.get(situation.score() as usize);
        Ok(value.is_some_and(|&value| situation.turn() < value))
    }

    fn playbook(&self, games: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(self.book(games).map(Arc::new))
    }
}
