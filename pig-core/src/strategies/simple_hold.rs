//! `hold:N`

use std::fmt;
use std::sync::Arc;

use crate::error::in_range;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Input, Result, Situation, Strategy};

/// Rolls until the turn total reaches a fixed value; 20 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SimpleHoldPlayer {
    value: u32,
}

impl SimpleHoldPlayer {
    /// Holds at `value`.
    ///
    /// # Errors
    ///
    /// If `value` is 0.
    pub fn new(value: u32) -> Result<Self> {
        in_range(Input::Strategy, "the hold value", value, 1..=u32::MAX).map(|value| Self { value })
    }
}

impl Default for SimpleHoldPlayer {
    fn default() -> Self {
        Self { value: 20 }
    }
}

impl Strategy for SimpleHoldPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(situation.is_below(self.value.into()))
    }

    fn label(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn playbook(&self, games: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        let value = self.value.min(games.rules.goal()) as i16;
        let book = Playbook::from_hold_values(games, 1, |_, _, row| row.fill(value));
        Some(book.map(Arc::new))
    }
}

impl fmt::Display for SimpleHoldPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hold:{}", self.value)
    }
}
