//! What each choice is worth, and what a wrong one costs.

use super::value::{Chance, Preference};

/// What a roll and a hold are each worth, with best play from then on: the chance of winning or,
/// alone, the expected turns still needed, the present one included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    roll: f64,
    hold: f64,
    is_rolling: bool,
    /// What the other choice gives up: 0 on a tie.
    margin: f64,
}

impl Advice {
    pub(super) fn from_chances(roll: Chance, hold: Chance) -> Self {
        // Equal to roll.win - hold.win, but precise even when both are close to 1.
        let gap = roll.win * hold.lose - hold.win * roll.lose;
        Self::new([roll, hold], Chance::of_winning, gap)
    }

    /// From the turns that follow the present one.
    pub(super) fn from_turns(roll: f64, hold: f64) -> Self {
        Self::new([roll, hold], |later| 1.0 + later, roll - hold)
    }

    fn new<V: Preference>([roll, hold]: [V; 2], shown: impl Fn(V) -> f64, gap: f64) -> Self {
        let is_rolling = roll.beats(hold);
        let is_tie = !is_rolling && !hold.beats(roll);
        Self {
            roll: shown(roll),
            hold: shown(hold),
            is_rolling,
            margin: if is_tie { 0.0 } else { gap.abs() },
        }
    }

    /// Whether best play rolls. It holds on a tie, which is a relative difference under 1e-12.
    pub fn is_rolling(&self) -> bool {
        self.is_rolling
    }

    /// The value of choosing to roll.
    pub fn roll(&self) -> f64 {
        self.roll
    }

    /// The value of holding.
    pub fn hold(&self) -> f64 {
        self.hold
    }

    /// What is given up by rolling, or else by holding: 0 unless the other was better.
    pub fn cost(&self, rolled: bool) -> f64 {
        if rolled == self.is_rolling {
            0.0
        } else {
            self.margin
        }
    }
}

/// A decision that was not the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The player's score.
    pub score: u32,
    /// The highest other score; 0 when alone.
    pub opponent: u32,
    /// The turn total.
    pub turn: u32,
    /// Whether the player rolled where it should have held, rather than the reverse.
    pub rolled: bool,
    /// The winning chance given up or, alone, the turns lost.
    pub cost: f64,
}
