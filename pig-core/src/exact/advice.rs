//! What each choice is worth, and what a wrong one costs.

use super::value::{Chance, Preference};

/// The chance of winning after a roll and after a hold, with best play on both sides from then on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(super) roll: Chance,
    pub(super) hold: Chance,
}

impl Advice {
    /// Whether best play rolls. It holds on a tie, which is a relative difference under 1e-12.
    pub fn is_rolling(&self) -> bool {
        self.roll.beats(self.hold)
    }

    /// The chance of winning after choosing to roll.
    pub fn roll(&self) -> f64 {
        self.roll.of_winning()
    }

    /// The chance of winning after holding.
    pub fn hold(&self) -> f64 {
        self.hold.of_winning()
    }

    /// The winning chance given up by rolling, or else by holding: 0 unless the other was better.
    pub fn cost(&self, rolled: bool) -> f64 {
        let (chosen, other) = (self.after(rolled), self.after(!rolled));
        if !other.beats(chosen) {
            return 0.0;
        }
        // Equal to other.win - chosen.win, but precise even when both are close to 1.
        other.win * chosen.lose - chosen.win * other.lose
    }

    pub(super) fn after(&self, rolled: bool) -> Chance {
        if rolled { self.roll } else { self.hold }
    }
}

/// How a player stands before the opening roll of a turn, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub(super) chance: f64,
    pub(super) holds_at: Option<u32>,
}

impl Opening {
    /// The chance of winning.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The lowest turn total at which best play holds, or `None` if it rolls for the goal.
    pub fn holds_at(&self) -> Option<u32> {
        self.holds_at
    }
}

/// A decision that was not the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The player's score.
    pub score: u32,
    /// The opponent's score.
    pub opponent: u32,
    /// The turn total.
    pub turn: u32,
    /// Whether the player rolled where it should have held, rather than the reverse.
    pub rolled: bool,
    /// The winning chance given up.
    pub cost: f64,
}
