//! What happens in a game.

use crate::Roll;

/// One step of a game: a roll or a hold, and what came of it. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A roll added to the turn total, and the player has a choice.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        seat: usize,
        /// The faces.
        roll: Roll,
        /// The turn total now.
        turn: u32,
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
    },
}

/// A finished turn.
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
        let (points, score, end) = match *self {
            Self::Rolled { .. } => return None,
            Self::Held { points, score, .. } => (points, score, TurnEnd::Held),
            Self::Busted { score, .. } => (0, score, TurnEnd::Bust),
            Self::Wiped { .. } => (0, 0, TurnEnd::Wiped),
            Self::Won { points, score, .. } => (points, score, TurnEnd::Won),
        };
        Some(Turn {
            seat: self.seat(),
            points,
            score,
            end,
        })
    }
}
