//! A game as best play sees it.

use super::History;
use crate::exact::{self, Advice, Review, Solution};
use crate::limits::PLAYERS;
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
    /// The highest other score; 0 when alone.
    pub opponent: u32,
    /// The turn total.
    pub turn: u32,
    /// Whether the player rolled.
    pub rolled: bool,
    opponents: [u32; PLAYERS - 1],
    opponent_count: usize,
}

impl Decision {
    pub(super) fn at(state: &GameState, step: usize, rolled: bool) -> Option<Self> {
        let at = state.situation()?;
        let mut others = at.opponents();
        Some(Self {
            step,
            seat: state.current(),
            score: at.score(),
            opponent: at.opponent(),
            turn: at.turn(),
            rolled,
            opponent_count: others.len(),
            opponents: std::array::from_fn(|_| others.next().unwrap_or(0)),
        })
    }

    /// The other players' scores in playing order from the next, as
    /// [`Coach::advise`](exact::Coach::advise) takes them.
    pub fn opponents(&self) -> &[u32] {
        &self.opponents[..self.opponent_count]
    }

    /// What rolling and holding were each worth, in a game of two.
    ///
    /// # Errors
    ///
    /// If `best` is for a goal at which there was no choice.
    pub fn advice(&self, best: &Solution) -> Result<Advice> {
        exact::Coach::from(best.clone()).advise(self.score, &[self.opponent], self.turn)
    }
}

impl History {
    /// Checks, without solving anything, that a [`Solution`] covers this game. For one to three
    /// seats, see [`Coach::check`](exact::Coach::check).
    ///
    /// # Errors
    ///
    /// Unless it has two seats and a goal within the [`limits`](crate::limits).
    pub fn check_coach(&self) -> Result<()> {
        match self.lineup.players().len() {
            2 => exact::check_goal(self.lineup.rules()),
            seats => Err(Error::invalid(
                Input::Players,
                format!("this solution is for two players, and this game seats {seats}"),
            )),
        }
    }

    /// Splits a game of two into luck and skill. For one to three seats, see
    /// [`Coach::review`](exact::Coach::review).
    ///
    /// # Errors
    ///
    /// As for [`exact::review`].
    pub fn review(&self, best: &Solution) -> Result<Review> {
        exact::review(self.lineup.opening(), self.events(), best)
    }
}
