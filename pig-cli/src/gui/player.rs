//! Whoever sits in a seat of the page.

use std::sync::Arc;

use pig_core::session::SeatSpec;
use pig_core::{Error, PigPlayer, Rules, Situation, Strategy, StrategySpec};

use super::failure::Result;
use super::strategies::{Strategies, is_solved};

pub enum Player {
    /// Decides by a request, so the game never asks.
    Person,
    Computer(Arc<dyn Strategy>),
    /// Looks its strategy up for each decision, so that idle games keep no solution in memory.
    Solved(StrategySpec, Arc<Strategies>),
}

impl Player {
    pub fn new(seat: &SeatSpec, rules: &Rules, strategies: &Arc<Strategies>) -> Result<Self> {
        let Some(spec) = seat.strategy() else {
            return Ok(Self::Person);
        };
        let strategy = strategies.get(spec, rules)?;
        Ok(if is_solved(spec) {
            Self::Solved(spec.clone(), Arc::clone(strategies))
        } else {
            Self::Computer(strategy)
        })
    }
}

impl PigPlayer for Player {
    fn is_rolling(&mut self, situation: &Situation) -> pig_core::Result<bool> {
        let strategy = match self {
            Self::Person => return Err(Error::player("a person decides in the page")),
            Self::Computer(strategy) => Arc::clone(strategy),
            Self::Solved(spec, strategies) => strategies
                .get(spec, situation.rules())
                .map_err(Error::player)?,
        };
        Strategy::is_rolling(&strategy, situation)
    }
}
