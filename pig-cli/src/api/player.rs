//! The computers of a game in the page.

use std::ops::ControlFlow;
use std::sync::Arc;

use pig_core::session::{Lineup, SeatSpec};
use pig_core::{Error, PigPlayer, Situation, Strategy, StrategySpec};

use super::caller::Caller;
use super::failure::Result;
use super::strategies::Strategies;

pub type Player = Box<dyn PigPlayer + Send>;

/// A player for each seat. Nothing is solved or refused yet, so a game can be looked at even if
/// one of its computers cannot play here.
pub fn seat(lineup: &Lineup, strategies: &Arc<Strategies>) -> Result<Vec<Player>> {
    let player = |seat: &SeatSpec| -> Result<Player> {
        let Some(spec) = seat.strategy() else {
            return Ok(Box::new(Person));
        };
        Ok(match strategies.live(spec, lineup.rules()) {
            Some(live) => live.player(0, 0)?,
            None => Box::new(Computer(spec.clone(), Arc::clone(strategies))),
        })
    };
    lineup.players().iter().map(player).collect()
}

/// Moves by requests, so it is never asked.
struct Person;

impl PigPlayer for Person {
    fn is_rolling(&mut self, _: &Situation) -> pig_core::Result<bool> {
        Err(Error::player("a person's move comes in a request"))
    }
}

/// Looks its strategy up for each decision, so that idle games keep no solution in memory.
struct Computer(StrategySpec, Arc<Strategies>);

impl Computer {
    fn strategy(&self, at: &Situation) -> pig_core::Result<Arc<dyn Strategy>> {
        // `Game::step` has just solved it with the request's progress, so this is a cache hit.
        let nobody = Caller::new(|_| ControlFlow::Continue(()), || 0);
        let players = 1 + at.opponents().len();
        (self.1.get(&self.0, at.rules(), players, &nobody)).map_err(Error::player)
    }
}

impl Strategy for Computer {
    fn is_rolling(&self, situation: &Situation) -> pig_core::Result<bool> {
        Strategy::is_rolling(&self.strategy(situation)?, situation)
    }

    fn chance_of_rolling(&self, situation: &Situation) -> pig_core::Result<f64> {
        Strategy::chance_of_rolling(&self.strategy(situation)?, situation)
    }
}
