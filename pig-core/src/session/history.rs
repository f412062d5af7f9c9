//! A game as far as it has been played.

use super::{Lineup, SeatSpec};
use crate::exact::{Coach, Review, Solution};
use crate::{Event, GameState, Result, Roll};

/// A lineup and the legal moves that followed it: all that a record holds.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub(super) lineup: Lineup,
    /// Before any change of player.
    first_lineup: Option<Lineup>,
    changes: Vec<PlayerChange>,
    events: Vec<Event>,
    state: GameState,
}

/// A player who took over a seat in the middle of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerChange {
    /// How many moves came before it.
    pub(crate) step: usize,
    pub(crate) seat: usize,
    pub(crate) player: SeatSpec,
    pub(crate) name: String,
}

impl History {
    /// A game with no move yet.
    pub fn new(lineup: Lineup) -> Self {
        Self {
            events: Vec::new(),
            state: lineup.opening().clone(),
            first_lineup: None,
            changes: Vec::new(),
            lineup,
        }
    }

    /// Adds a roll or, for `None`, a hold.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The history stays as it was.
    pub fn play(&mut self, roll: Option<Roll>) -> Result<Event> {
        let event = match roll {
            Some(roll) => self.state.roll(roll)?,
            None => self.state.hold()?,
        };
        self.events.push(event.clone());
        Ok(event)
    }

    /// Gives a seat, with its score, to another player, who makes its moves from now on.
    ///
    /// # Errors
    ///
    /// If there is no such seat.
    pub fn replace_player(&mut self, seat: usize, player: SeatSpec) -> Result<()> {
        self.change_player(seat, player, "")
    }

    /// A blank `name` stands for the player's usual one.
    pub(crate) fn change_player(
        &mut self,
        seat: usize,
        player: SeatSpec,
        name: &str,
    ) -> Result<()> {
        let first = self.changes.is_empty().then(|| self.lineup.clone());
        self.lineup.replace(seat, player.clone(), name)?;
        self.first_lineup = self.first_lineup.take().or(first);
        self.changes.push(PlayerChange {
            step: self.events.len(),
            seat,
            player,
            name: self.lineup.names()[seat].clone(),
        });
        Ok(())
    }

    /// The name of whoever sat in `seat` for the move with index `step`. It is empty if there is no
    /// such seat.
    pub fn name_at(&self, seat: usize, step: usize) -> &str {
        let made = self.changes.partition_point(|change| change.step <= step);
        let latest = self.changes[..made].iter().rfind(|it| it.seat == seat);
        let name = latest.map(|change| &change.name);
        name.or(self.first_lineup().names().get(seat))
            .map_or("", String::as_str)
    }

    pub(crate) fn first_lineup(&self) -> &Lineup {
        self.first_lineup.as_ref().unwrap_or(&self.lineup)
    }

    #[cfg(feature = "record")]
    pub(crate) fn changes(&self) -> &[PlayerChange] {
        &self.changes
    }

    /// Who plays what now.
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

    /// Splits a game of two into luck and skill. For one to three seats, see [`Coach::review`].
    ///
    /// # Errors
    ///
    /// Unless the game has two seats and the rules of `best`.
    pub fn review(&self, best: &Solution) -> Result<Review> {
        Coach::from(best.clone()).review(self.lineup.opening(), &self.events)
    }
}
