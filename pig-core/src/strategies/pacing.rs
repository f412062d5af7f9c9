//! The shape that `watch` and `keep-pace` share.

use crate::plan::{Games, Playbook};
use crate::{Result, Rules, Situation};

/// Rolls for the goal once either score is within `close` of it. Until then, the hold value
/// depends on how far behind the player is.
pub(super) struct Pacing<F> {
    pub(super) close: u32,
    pub(super) hold_value: F,
}

impl<F: Fn(i64) -> i64> Pacing<F> {
    #[inline]
    pub(super) fn is_rolling(&self, situation: &Situation) -> bool {
        let highest = situation.score().max(situation.opponent());
        if highest >= self.race_from(situation.rules()) {
            return situation.is_below(i64::MAX);
        }
        situation.is_below((self.hold_value)(-situation.lead()))
    }

    pub(super) fn playbook(&self, games: Games) -> Result<Playbook> {
        let rules = games.rules;
        let (goal, calm) = (i64::from(rules.goal()), self.race_from(rules) as usize);
        let hold_value = |behind| (self.hold_value)(behind).clamp(0, goal) as i16;
        // Each row is a window on this one list.
        let by_deficit: Vec<i16> = (-(calm as i64)..calm as i64).map(hold_value).collect();
        Playbook::from_hold_values(games, 1, |_, score, row| {
            row.fill(i16::MAX);
            if score < calm {
                let width = calm.min(row.len());
                row[..width].copy_from_slice(&by_deficit[calm - score..][..width]);
            }
        })
    }

    fn race_from(&self, rules: &Rules) -> u32 {
        rules.goal().saturating_sub(self.close)
    }
}
