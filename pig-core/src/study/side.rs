//! One side of a duel with a live player.

use crate::player::valid_chance;
use crate::{Event, PigPlayer, Result, Rules, Situation};

/// A player whose failure is remembered.
pub(super) struct Side {
    player: Box<dyn PigPlayer>,
    has_failed: bool,
}

impl Side {
    pub(super) fn new(player: Box<dyn PigPlayer>) -> Self {
        let has_failed = false;
        Self { player, has_failed }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }
}

impl PigPlayer for Side {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let answer = self.player.is_rolling(situation);
        answer.inspect_err(|_| self.has_failed = true)
    }

    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        let chance = self.player.chance_of_rolling(situation);
        let chance = chance.and_then(|chance| valid_chance(chance, situation));
        chance.inspect_err(|_| self.has_failed = true)
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        let prepared = self.player.prepare(rules);
        prepared.inspect_err(|_| self.has_failed = true)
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
}
