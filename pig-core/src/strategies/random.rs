//! `random:P`

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::player::require_deterministic;
use crate::{Error, Input, Result, Situation, Strategy};

/// Rolls with a fixed chance at each choice; a half by default. The game makes the random draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RandomPlayer {
    /// Neither NaN nor -0, so that equal players hash alike.
    chance: f64,
}

impl RandomPlayer {
    /// Rolls with `chance`.
    ///
    /// # Errors
    ///
    /// Unless `chance` is from 0 to 1.
    pub fn new(chance: f64) -> Result<Self> {
        if !(0.0..=1.0).contains(&chance) {
            let problem = "the chance of rolling must be a number from 0 to 1";
            return Err(Error::invalid(Input::Strategy, problem));
        }
        Ok(Self {
            chance: chance.abs(),
        })
    }
}

impl Default for RandomPlayer {
    fn default() -> Self {
        Self { chance: 0.5 }
    }
}

impl Strategy for RandomPlayer {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        require_deterministic(self.chance_of_rolling(situation)?, situation)
    }

    #[inline]
    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        Ok(if situation.turn() < situation.needed() {
            self.chance
        } else {
            0.0
        })
    }

    fn label(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Eq for RandomPlayer {}

impl Hash for RandomPlayer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.chance.to_bits().hash(state);
    }
}

impl fmt::Display for RandomPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "random:{}", self.chance)
    }
}
