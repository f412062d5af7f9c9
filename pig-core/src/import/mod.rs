//! From bytes to values: strategy tables, rules files and rosters. Nothing here starts a process.
//!
//! Each reader decides what its input is, acts on that, and returns notes that say what it decided.

pub(crate) mod lints;
pub(crate) mod roster;
pub(crate) mod rules;
pub(crate) mod sheet;
pub(crate) mod table;
pub(crate) mod text;

use crate::error::in_range;
use crate::limits::LISTED_GOAL;
use crate::{Input, Result, Rules};

/// A value, and notes on how it was read, what was ignored and what was changed.
pub(crate) type Noted<T> = (T, Vec<String>);

pub(crate) fn check_listed_goal(rules: &Rules) -> Result<()> {
    let what = "the goal, for a program or a list of situations,";
    in_range(Input::Goal, what, rules.goal(), 1..=LISTED_GOAL).map(drop)
}
