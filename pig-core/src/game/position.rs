//! A state as a key.

use std::fmt;

use crate::limits::PLAYERS;

/// All of a [`GameState`](crate::GameState) that its future depends on, given the rules.
///
/// It counts no turns and no rolls, so two busts lead back to the opening, and a search can use it
/// as a key. Making one allocates nothing.
///
/// ```
/// use pig_core::{GameState, Roll, Rules};
///
/// let opening = GameState::new(Rules::default(), 2)?;
/// let mut state = opening.clone();
/// state.roll(Roll::new(&[1])?)?;
/// state.roll(Roll::new(&[1])?)?;
/// assert_ne!(state, opening);
/// assert_eq!(state.position(), opening.position());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// 0 past the last seat.
    pub(super) scores: [u32; PLAYERS],
    pub(super) players: u8,
    pub(super) current: u8,
    pub(super) turn_total: u32,
    pub(super) can_hold: bool,
}

impl Position {
    /// Each seat's banked score.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.players.into()]
    }

    /// The seat whose turn it is, or the winner's once the game is over.
    #[inline]
    pub fn current(&self) -> usize {
        self.current.into()
    }

    /// The points at stake in this turn: 0 before its opening roll.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// Whether the player may hold: not before an opening or a forced roll, nor after the game.
    #[inline]
    pub fn can_hold(&self) -> bool {
        self.can_hold
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("scores", &self.scores())
            .field("current", &self.current)
            .field("turn_total", &self.turn_total)
            .field("can_hold", &self.can_hold)
            .finish()
    }
}
