//! Players for a lineup, so that a server needs none of its own.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{FirstPlayer, History, Lineup, SeatSpec, Session};
use crate::{Error, PigPlayer, Result, Situation};

type Player = Box<dyn PigPlayer + Send>;

/// A session that can move between threads.
impl Session<Box<dyn PigPlayer + Send>> {
    /// Builds the computers of `lineup`, and lets the seat that `first` picks start. A person's
    /// choices are [waited for](Self::waiting_for), and [`step`](Self::step) refuses to make them.
    ///
    /// # Errors
    ///
    /// As for [`StrategySpec::build`](crate::StrategySpec::build) and [`new`](Self::new), or if a computer cannot play among
    /// so many.
    pub fn start(lineup: Lineup, first: FirstPlayer) -> Result<Self> {
        let players = built_in(&lineup)?;
        Self::new(lineup, first, players)
    }

    /// As [`resume`](Self::resume), with the players of [`start`](Self::start).
    ///
    /// # Errors
    ///
    /// As for [`start`](Self::start).
    pub fn restore(history: History, spare_seed: u64) -> Result<Self> {
        let players = built_in(history.lineup())?;
        Self::resume(history, players, spare_seed)
    }
}

/// Seats with the same strategy share it, so it is solved once.
fn built_in(lineup: &Lineup) -> Result<Vec<Player>> {
    let mut built = HashMap::new();
    let player = |seat: &SeatSpec| -> Result<Player> {
        let Some(spec) = seat.strategy() else {
            return Ok(Box::new(Person));
        };
        let strategy = match built.entry(spec.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(spec.build()?),
        };
        Ok(Box::new(strategy.clone()))
    };
    lineup.players().iter().map(player).collect()
}

/// Fills the seat of someone who chooses through [`Session::roll`] and [`Session::hold`].
struct Person;

impl PigPlayer for Person {
    fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
        Err(Error::player(
            "this choice is a person's; roll or hold for them",
        ))
    }
}
