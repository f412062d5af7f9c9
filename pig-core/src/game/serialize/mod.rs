//! The stored forms of states, positions and events, which must not change.
//!
//! Every field is always written, since a format that is not self-describing needs them all.

mod event;
mod position;
mod state;

use crate::limits::{GAIN, GOAL};
use crate::{Error, Input, Result};

/// The highest score under any rules: one short of the goal, and then the best roll.
const MAX_SCORE: u32 = GOAL - 1 + GAIN;

/// Refuses a value that no game could reach, unless `rule` holds for it.
fn require(holds: bool, rule: &str) -> Result<()> {
    let broken = || Error::invalid(Input::Position, format!("no game can reach this: {rule}"));
    holds.then_some(()).ok_or_else(broken)
}
