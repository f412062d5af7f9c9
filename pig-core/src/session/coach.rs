//! A game as best play sees it.

use super::History;
use crate::exact::{self, Advice, Review, Solution};
use crate::{Error, GameState, Input, Result};

/// A choice between rolling and holding, and where it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Decision {
    /// How many moves came before it.
    pub step: usize,
    /// Who made it.
    pub seat: usize,
    /// The player's score.
    pub score: u32,
    /// The opponent's score.
    pub opponent: u32,
    /// The turn total.
    pub turn: u32,
    /// Whether the player rolled.
    pub rolled: bool,
}

impl Decision {
    pub(super) fn at(state: &GameState, step: usize, rolled: bool) -> Option<Self> {
        state.situation().map(|at| Self {
            step,
            seat: state.current(),
            score: at.score(),
            opponent: at.opponent(),
            turn: at.turn(),
            rolled,
        })
    }

    /// What rolling and holding were each worth.
    ///
    /// # Errors
    ///
    /// If `best` is for a goal at which there was no choice.
    pub fn advice(&self, best: &Solution) -> Result<Advice> {
        best.advise(self.score, self.opponent, self.turn)
    }
}

impl History {
    /// Checks, without solving anything, that best play can be known for this game.
    ///
    /// # Errors
    ///
    /// Unless it has two seats and a goal within the [`limits`](crate::limits).
    pub fn check_coach(&self) -> Result<()> {
        match self.lineup.players().len() {
            2 => exact::check_goal(self.lineup.rules()),
            seats => Err(Error::invalid(
                Input::Players,
                format!("best play is known for two players, and this table seats {seats}"),
            )),
        }
    }

    /// Splits the game so far into luck and skill.
    ///
    /// # Errors
    ///
    /// As for [`exact::review`].
    pub fn review(&self, best: &Solution) -> Result<Review> {
        exact::review(self.lineup.opening(), self.events(), best)
    }
}
