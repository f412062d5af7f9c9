//! A strategy table's decisions, in either of the two forms that they are kept in.

use super::coverage::{Gap, Top};
use super::holds::Holds;
use super::list::List;
use crate::Situation;

#[derive(Debug)]
pub(super) enum Shape {
    Holds(Holds),
    List(List),
}

impl Shape {
    pub(super) fn chance_of_rolling(&self, situation: &Situation) -> Result<f64, Gap> {
        match self {
            Self::Holds(holds) => holds.is_rolling(situation).map(f64::from),
            Self::List(list) => list.chance_of_rolling(situation),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Holds(holds) => holds.is_empty(),
            Self::List(list) => list.is_empty(),
        }
    }

    /// How to close the gap at `situation`.
    pub(super) fn fix(&self, situation: &Situation) -> String {
        match self {
            Self::Holds(holds) => holds.fix(situation),
            Self::List(_) => "give it a row with a choice in it".to_owned(),
        }
    }

    /// How it was read, and whether it seems to be for another goal than `goal`.
    pub(super) fn reading(&self, goal: u32) -> String {
        let (reading, top, lower) = match self {
            Self::Holds(holds) => (holds.reading(), holds.top(), holds.lower_goal(goal)),
            Self::List(list) => (list.reading(), list.top(goal), None),
        };
        // Some tables stop just short of their goal, and others take it in.
        let other = match top {
            Some(Top {
                score,
                is_last: true,
            }) if !(goal - 1..=goal).contains(&score) => {
                let made_for = u64::from(score) + u64::from(score % 10 != 0 || score == 0);
                Some(format!("a goal of {made_for}, not {goal}"))
            }
            Some(Top { score, .. }) if score > goal => Some(format!(
                "a goal above {goal}, as it names a score of {score}"
            )),
            _ => lower,
        };
        match other {
            Some(other) => format!("read as {reading}; it seems to have been made for {other}"),
            None => format!("read as {reading}"),
        }
    }
}
