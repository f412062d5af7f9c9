//! One die.

use super::Dice;
use crate::error::in_range;
use crate::{Input, Result};

/// A fair die with any positive number of sides; six by default.
///
/// ```
/// use pig_core::{Dice, Die};
///
/// let mut dice = Dice::seeded(7);
/// let face = Die::new(20)?.roll(&mut dice)?;
/// assert!((1..=20).contains(&face));
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    sides: u32,
}

impl Die {
    /// A die with faces from 1 to `sides`.
    ///
    /// # Errors
    ///
    /// If `sides` is 0.
    pub fn new(sides: u32) -> Result<Self> {
        in_range(Input::Sides, "the sides of a die", sides, 1..=u32::MAX)
            .map(|sides| Self { sides })
    }

    /// The number of sides.
    pub fn sides(&self) -> u32 {
        self.sides
    }

    /// Changes the number of sides.
    ///
    /// # Errors
    ///
    /// If `sides` is 0. The die stays as it was.
    pub fn set_sides(&mut self, sides: u32) -> Result<()> {
        *self = Self::new(sides)?;
        Ok(())
    }

    /// Rolls the die, drawing on `dice`.
    ///
    /// # Errors
    ///
    /// As for [`Dice::roll`]. Seeded dice never fail.
    #[inline]
    pub fn roll(&self, dice: &mut Dice) -> Result<u32> {
        dice.face(self.sides)
    }
}

impl Default for Die {
    fn default() -> Self {
        Self { sides: 6 }
    }
}
