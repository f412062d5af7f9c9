//! A game as far as it has been played.

use super::{Decision, Lineup, SeatSpec};
use crate::{Event, GameState, Result, Roll};

/// A lineup and the legal moves that followed it: all that a record holds.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub(super) lineup: Lineup,
    events: Vec<Event>,
    state: GameState,
    decision: Option<Decision>,
}

impl History {
    /// A game with no move yet.
    pub fn new(lineup: Lineup) -> Self {
        Self {
            events: Vec::new(),
            state: lineup.opening().clone(),
            decision: None,
            lineup,
        }
    }

    /// Adds a roll or, for `None`, a hold.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The history stays as it was.
    pub fn play(&mut self, roll: Option<Roll>) -> Result<Event> {
        let decision = Decision::at(&self.state, self.events.len(), roll.is_some());
        let event = match roll {
            Some(roll) => self.state.roll(roll)?,
            None => self.state.hold()?,
        };
        if self.lineup.is_coached(event.seat()) {
            self.decision = decision.or(self.decision);
        }
        self.events.push(event.clone());
        Ok(event)
    }

    /// Gives a seat, with its score, to another player under that player's name.
    ///
    /// # Errors
    ///
    /// If there is no such seat.
    pub fn replace_player(&mut self, seat: usize, player: SeatSpec) -> Result<()> {
        self.lineup.replace(seat, player)
    }

    /// Who plays what.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Every move, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The position after the last move.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The latest choice of a seat that [is coached](Lineup::is_coached).
    pub fn decision(&self) -> Option<Decision> {
        self.decision
    }
}
