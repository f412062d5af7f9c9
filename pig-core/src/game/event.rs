//! What happens in a game.

use std::fmt;

use crate::Roll;
use crate::text::counted;

/// One step of a game: a roll or a hold, and what came of it. Seats count from 0.
///
/// It displays as a sentence, in which seat 0 is "Player 1".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A roll added to the turn total, and the turn goes on.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        seat: usize,
        /// The faces.
        roll: Roll,
        /// The turn total now.
        turn: u32,
        /// Whether the rules make the player roll again, instead of giving it the choice.
        forced: bool,
    },
    /// The player banked the turn total.
    #[non_exhaustive]
    Held {
        /// Who held.
        seat: usize,
        /// The points banked.
        points: u32,
        /// The score now.
        score: u32,
        /// The rolls in the turn.
        rolls: u32,
    },
    /// A roll ended the turn with nothing.
    #[non_exhaustive]
    Busted {
        /// Who rolled.
        seat: usize,
        /// The faces.
        roll: Roll,
        /// The turn total that was lost.
        lost: u32,
        /// The score, unchanged.
        score: u32,
        /// The rolls in the turn.
        rolls: u32,
    },
    /// A roll ended the turn and sent the score back to 0.
    #[non_exhaustive]
    Wiped {
        /// Who rolled.
        seat: usize,
        /// The faces.
        roll: Roll,
        /// The turn total that was lost.
        lost: u32,
        /// The banked score that was lost.
        wiped: u32,
        /// The rolls in the turn.
        rolls: u32,
    },
    /// A roll reached the goal, and the game is over.
    #[non_exhaustive]
    Won {
        /// The winner.
        seat: usize,
        /// The faces.
        roll: Roll,
        /// The points banked by this last turn.
        points: u32,
        /// The final score, which may pass the goal.
        score: u32,
        /// The rolls in the turn.
        rolls: u32,
    },
}

/// A finished turn. It displays as a sentence, in which seat 0 is "Player 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Whose turn it was.
    pub seat: usize,
    /// The points banked: 0 after a bust or a wipe.
    pub points: u32,
    /// The score afterwards.
    pub score: u32,
    /// How it ended.
    pub end: TurnEnd,
    /// How many rolls it had, one that lost it included.
    pub rolls: u32,
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TurnEnd {
    /// The player banked the turn total.
    Held,
    /// The turn total was lost.
    Bust,
    /// The turn total and the score were lost.
    Wiped,
    /// The goal was reached.
    Won,
}

impl Event {
    /// Who took the step.
    pub fn seat(&self) -> usize {
        match *self {
            Self::Rolled { seat, .. }
            | Self::Held { seat, .. }
            | Self::Busted { seat, .. }
            | Self::Wiped { seat, .. }
            | Self::Won { seat, .. } => seat,
        }
    }

    /// The faces that fell, or `None` for a hold.
    pub fn roll(&self) -> Option<&Roll> {
        match self {
            Self::Held { .. } => None,
            Self::Rolled { roll, .. }
            | Self::Busted { roll, .. }
            | Self::Wiped { roll, .. }
            | Self::Won { roll, .. } => Some(roll),
        }
    }

    /// The turn that this step finished, if it finished one.
    #[inline]
    pub fn ended_turn(&self) -> Option<Turn> {
        let (points, score, end, rolls) = match *self {
            Self::Rolled { .. } => return None,
            Self::Held {
                points,
                score,
                rolls,
                ..
            } => (points, score, TurnEnd::Held, rolls),
            Self::Busted { score, rolls, .. } => (0, score, TurnEnd::Bust, rolls),
            Self::Wiped { rolls, .. } => (0, 0, TurnEnd::Wiped, rolls),
            Self::Won {
                points,
                score,
                rolls,
                ..
            } => (points, score, TurnEnd::Won, rolls),
        };
        Some(Turn {
            seat: self.seat(),
            points,
            score,
            end,
            rolls,
        })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {} ", self.seat() + 1)?;
        if let Some(roll) = self.roll() {
            write!(f, "rolls {roll} and ")?;
        }
        match *self {
            Self::Rolled {
                turn,
                forced: false,
                ..
            } => write!(f, "has a turn total of {turn}"),
            Self::Rolled { turn, .. } => write!(f, "must roll on from {turn}"),
            Self::Held { points, score, .. } => write!(f, "holds {points}, for a score of {score}"),
            Self::Busted { lost, .. } => write!(f, "busts, losing {lost}"),
            Self::Wiped { wiped, .. } => write!(f, "is wiped, losing a score of {wiped}"),
            Self::Won { score, .. } => write!(f, "wins with {score}"),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {} ", self.seat.saturating_add(1))?;
        match self.end {
            TurnEnd::Held => write!(f, "banks {}", self.points)?,
            TurnEnd::Bust => f.write_str("busts")?,
            TurnEnd::Wiped => f.write_str("is wiped")?,
            TurnEnd::Won => write!(f, "wins by banking {}", self.points)?,
        }
        let rolls = counted(self.rolls.into(), "roll");
        write!(f, " after {rolls}, for a score of {}", self.score)
    }
}
