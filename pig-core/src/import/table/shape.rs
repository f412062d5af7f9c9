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

    /// How to close the gap at `situation`.
    pub(super) fn fix(&self, situation: &Situation) -> String {
        match self {
            Self::Holds(holds) => holds.fix(situation),
            Self::List(_) => "give it a row with a choice in it".to_owned(),
        }
    }

    /// How it was read, and whether it seems to be for another goal than `goal`.
    pub(super) fn reading(&self, goal: u32) -> String {
        let (reading, top) = match self {
            Self::Holds(holds) => (holds.reading(), holds.top()),
            Self::List(list) => (list.reading(), list.top(goal)),
        };
        // Some tables stop just short of their goal, and others take it in.
        let other = match top {
            Some(Top {
                score,
                is_last: true,
            }) if !(goal - 1..=goal).contains(&score) => {
                let made_for = u64::from(score) + u64::from(score % 10 != 0 || score == 0);
                format!("a goal of {made_for}, not {goal}")
            }
            Some(Top { score, .. }) if score > goal => {
                format!("a goal above {goal}, as it names a score of {score}")
            }
            _ => return format!("read as {reading}"),
        };
        format!("read as {reading}; it seems to have been made for {other}")
    }
}
