//! One side of a duel.

use std::ops::ControlFlow;

use crate::player::{Private, SimulatedGame};
use crate::{Event, PigPlayer, Result, Rules, Situation, Strategy};

/// A player whose failure in a simulation is remembered.
pub(super) struct Side {
    player: Box<dyn PigPlayer>,
    pub(super) has_failed: bool,
}

impl Side {
    pub(super) fn new(player: Box<dyn PigPlayer>) -> Self {
        let has_failed = false;
        Self { player, has_failed }
    }
}

#[deny(clippy::missing_trait_methods)]
impl PigPlayer for Side {
    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        let prepared = self.player.prepare(rules);
        prepared.inspect_err(|_| self.has_failed = true)
    }

    fn simulate_turn(&mut self, game: &mut SimulatedGame, seat: usize) -> ControlFlow<u32, u32> {
        let flow = self.player.simulate_turn(game, seat);
        self.has_failed |= game.failure.is_some();
        flow
    }

    fn simulate_end(&mut self, game: &SimulatedGame, seat: usize, others: usize) {
        self.player.simulate_end(game, seat, others);
    }

    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        self.player.is_rolling(situation)
    }

    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        self.player.chance_of_rolling(situation)
    }

    fn name(&self) -> Option<String> {
        self.player.name()
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.player.observe(own_seat, event);
    }

    fn observes_opponents(&self) -> bool {
        self.player.observes_opponents()
    }

    fn reset(&mut self) {
        self.player.reset();
    }

    fn as_strategy(&self, private: Private) -> Option<&dyn Strategy> {
        self.player.as_strategy(private)
    }
}
