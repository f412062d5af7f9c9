//! `rolls:N`

use std::fmt;

use crate::error::in_range;
use crate::{Input, Result, Situation, Strategy};

/// Holds after a fixed number of rolls, whatever they brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RollCountPlayer {
    rolls: u32,
}

impl RollCountPlayer {
    /// Holds after `rolls` rolls, or as soon after that as the rules allow.
    ///
    /// # Errors
    ///
    /// If `rolls` is 0.
    pub fn new(rolls: u32) -> Result<Self> {
        in_range(Input::Strategy, "the number of rolls", rolls, 1..=u32::MAX)
            .map(|rolls| Self { rolls })
    }
}

impl Strategy for RollCountPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(situation.rolls() < self.rolls && situation.turn() < situation.needed())
    }

    fn label(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl fmt::Display for RollCountPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rolls:{}", self.rolls)
    }
}
