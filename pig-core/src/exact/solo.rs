//! What a strategy does alone.

use super::lanes::Lanes;
use super::stages::Stages;
use super::value::{Attempt, Value};
use crate::plan::Playbook;
use crate::progress::UNWATCHED;
use crate::{Error, Policy, Result, Rules, Strategy};

/// A game played alone. [`Lab::solo`](crate::study::Lab::solo) has more figures.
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
    pub(crate) fn mean_scoring_turn(&self) -> f64 {
        self.mean_scoring_turn
    }
}

/// How `strategy` does alone, where the opponent's score is always 0.
///
/// # Errors
///
/// As for [`duel`](super::duel).
pub fn solo(strategy: &dyn Strategy, rules: &Rules) -> Result<Solo> {
    solo_from(strategy, rules, 0)
}

/// As [`solo`], beginning with `score`.
///
/// # Errors
///
/// As for [`solo`], or if `score` has reached the goal.
pub fn solo_from(strategy: &dyn Strategy, rules: &Rules, score: u32) -> Result<Solo> {
    super::check_goal(rules)?;
    evaluate(
        Policy::for_solitaire(strategy, rules, score, UNWATCHED)?.book(),
        score as usize,
    )
}

/// Follows runs, each to a win or a wipe. A game is one from `score`, and then runs from 0 until
/// one wins.
pub(crate) fn evaluate(book: &Playbook, score: usize) -> Result<Solo> {
    let stages = Stages::new(book);
    // From each slot to the end of the run: the chances of the win and of a wipe, and the expected
    // turns, scoring turns and points.
    let mut runs = stages.values(Lanes([1.0, 0.0, 0.0, 0.0, 0.0]));
    for stage in stages.list.iter().rev() {
        let (ending, excess) = (stages.ending(stage, 0), book.plans.excess(stage.plan(0)));
        let mut this_turn = Lanes([0.0, 0.0, 1.0, 0.0, excess]);
        for (total, &chance) in (ending.lowest..).zip(ending.banks) {
            this_turn = this_turn.plus(chance, Lanes([0.0, 0.0, 0.0, 1.0, total as f64]));
        }
        let later = Attempt::new(
            ending,
            &runs[stage.next..],
            Lanes([0.0, 1.0, 0.0, 0.0, 0.0]),
        );
        runs[stage.slot] = later.gain.plus(1.0, this_turn).times(1.0 / later.change);
    }

    let ([_, wiped, ..], [wins, ..]) = (runs[score].0, runs[0].0);
    let more_runs = if wiped > 0.0 { wiped / wins } else { 0.0 };
    let [.., turns, scoring_turns, points] = runs[score].plus(more_runs, runs[0]).0;
    let solo = Solo {
        mean_turns: turns,
        mean_scoring_turn: points / scoring_turns,
    };
    if !(solo.mean_turns.is_finite() && solo.mean_scoring_turn.is_finite()) {
        return Err(Error::intractable(
            "the mean number of turns is too large to represent; try a lower goal",
        ));
    }
    Ok(solo)
}
