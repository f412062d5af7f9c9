//! What a strategy does alone.

use super::stages::Stages;
use super::value::{Attempt, Value};
use crate::policy::Table;
use crate::{Error, Policy, Result, Rules, Strategy};

/// The means of a game played alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solo {
    mean_turns: f64,
    mean_scoring_turn: f64,
}

impl Solo {
    /// The mean number of turns to reach the goal.
    pub fn mean_turns(&self) -> f64 {
        self.mean_turns
    }

    /// The points banked over the turns that banked any, the winning turn included.
    pub fn mean_scoring_turn(&self) -> f64 {
        self.mean_scoring_turn
    }
}

/// How `strategy` does alone, where the opponent's score is always 0.
///
/// # Errors
///
/// As for [`duel`](super::duel).
pub fn solo(strategy: &dyn Strategy, rules: &Rules) -> Result<Solo> {
    super::check_goal(rules)?;
    evaluate(Policy::new(strategy, rules)?.table())
}

/// Follows one run from 0 to a win or a wipe. A game is such runs, repeated until one wins.
pub(super) fn evaluate(table: &Table) -> Result<Solo> {
    let stages = Stages::new(table);
    // From each slot to the end of the run: the chance of the win, and the expected turns,
    // scoring turns and points.
    let mut runs = stages.values([1.0, 0.0, 0.0, 0.0]);
    for stage in stages.list.iter().rev() {
        let ending = stages.ending(stage, 0);
        let mut this_turn = [0.0, 1.0, 0.0, 0.0];
        for (total, &chance) in (ending.lowest..).zip(ending.banks) {
            this_turn = this_turn.plus(chance, [0.0, 0.0, 1.0, total as f64]);
        }
        let later = Attempt::new(ending, &runs[stage.next..], Value::ZERO);
        runs[stage.slot] = later.gain.plus(1.0, this_turn).times(1.0 / later.change);
    }

    let [wins, turns, scoring_turns, points] = runs[0];
    let solo = Solo {
        mean_turns: turns / wins,
        mean_scoring_turn: points / scoring_turns,
    };
    if !(solo.mean_turns.is_finite() && solo.mean_scoring_turn.is_finite()) {
        return Err(Error::intractable(
            "the mean number of turns is too large to represent; try a lower goal",
        ));
    }
    Ok(solo)
}
