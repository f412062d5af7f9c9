//! The faces that fell together.

use std::fmt;

use crate::error::in_range;
use crate::{Input, Result};

const MAX_DICE: usize = 2;

/// The faces of one roll, or the number of its row in an outcome table. It displays as `5` or `6+5`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Roll {
    faces: [u32; MAX_DICE],
    dice: u32,
}

impl Roll {
    /// A roll that shows `faces`. Whether they suit a game is for its rules to say.
    ///
    /// # Errors
    ///
    /// If no variant rolls that many dice.
    pub fn new(faces: &[u32]) -> Result<Self> {
        let dice = in_range(
            Input::Faces,
            "the number of dice in a roll",
            faces.len(),
            1..=MAX_DICE,
        )?;
        let mut padded = [0; MAX_DICE];
        padded[..dice].copy_from_slice(faces);
        Ok(Self {
            faces: padded,
            dice: dice as u32,
        })
    }

    #[inline]
    pub(crate) fn try_from_fn(dice: u32, mut face: impl FnMut() -> Result<u32>) -> Result<Self> {
        let faces = [face()?, if dice > 1 { face()? } else { 0 }];
        Ok(Self { faces, dice })
    }

    /// `faces` is 0 past the last die.
    #[inline(always)]
    pub(crate) fn padded(faces: [u32; MAX_DICE], dice: u32) -> Self {
        Self { faces, dice }
    }

    /// Roll `index`, from 0, of all that the dice can show, with the last die changing fastest.
    pub(crate) fn nth(index: u32, dice: u32, sides: u32) -> Self {
        let faces = match dice {
            1 => [index + 1, 0],
            _ => [index / sides + 1, index % sides + 1],
        };
        Self { faces, dice }
    }

    /// The faces, in the order rolled.
    #[inline]
    pub fn faces(&self) -> &[u32] {
        &self.faces[..self.dice as usize]
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.faces().iter().map(u32::to_string).collect();
        f.pad(&faces.join("+"))
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Roll").field(&self.faces()).finish()
    }
}
