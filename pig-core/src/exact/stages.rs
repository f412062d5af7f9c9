//! Numbers the states that one player goes through, so that their values fit in a flat list.
//!
//! A *stage* is a score and a number of banked turns that the player can start a turn with. A *slot*
//! is a place in the list: there is one for each stage and for each score that wins. With no turn
//! banked, the slot is the score.

use super::value::Value;
use crate::plan::{Ending, Endings, Layer, NO_PLAN, Plan, Playbook};

pub(super) struct Stage<'a> {
    pub(super) score: usize,
    /// Its place in a list of values.
    pub(super) slot: usize,
    /// Holding at the turn total `t` leads to the slot `next + t`.
    pub(super) next: usize,
    pub(super) needed: usize,
    row: &'a [Plan],
}

impl Stage<'_> {
    /// The plan against `opponent`. Any will do for a turn that cannot arise.
    #[inline]
    pub(super) fn plan(&self, opponent: usize) -> Plan {
        match self.row[opponent] {
            NO_PLAN => self.needed as Plan,
            plan => plan,
        }
    }
}

/// All of a player's stages, in order. Only a wipe leads to an earlier one, namely the first.
pub(super) struct Stages<'a, W = f64> {
    pub(super) list: Vec<Stage<'a>>,
    pub(super) endings: &'a Endings<W>,
    /// For each slot, whether its score has reached the goal.
    pub(super) is_won: Vec<bool>,
}

impl<'a> Stages<'a> {
    pub(super) fn new(book: &'a Playbook) -> Self {
        Self::from_layers(
            &book.layers,
            book.plans.endings(),
            book.plans.odds().max_gain(),
        )
    }

    /// How the turn from `stage` ends against `opponent`.
    #[inline]
    pub(super) fn ending(&self, stage: &Stage, opponent: usize) -> Ending<'a> {
        self.endings.get(stage.plan(opponent))
    }
}

impl<'a, W> Stages<'a, W> {
    pub(super) fn from_layers(
        layers: &'a [Layer],
        endings: &'a Endings<W>,
        max_gain: usize,
    ) -> Self {
        let goal = layers[0].len();
        let end = goal + max_gain;

        // A layer has slots from the lowest score that leads into it, up to past the goal.
        let mut is_won = Vec::new();
        let mut origins = Vec::new();
        let mut lowest = 0;
        for layer in layers {
            origins.push(is_won.len() - lowest);
            is_won.extend((lowest..end).map(|score| score >= goal));
            lowest = layer.iter().position(Option::is_some).unwrap_or(lowest);
        }

        let mut list = Vec::with_capacity(goal);
        for (banked, layer) in layers.iter().enumerate() {
            let next = origins[(banked + 1).min(layers.len() - 1)];
            for (score, row) in layer.iter().enumerate() {
                list.extend(row.as_ref().map(|row| Stage {
                    score,
                    slot: origins[banked] + score,
                    next: next + score,
                    needed: goal - score,
                    row,
                }));
            }
        }
        Self {
            list,
            endings,
            is_won,
        }
    }

    /// A value for each slot: `won` at and past the goal, and zero below it.
    pub(super) fn values<V: Value>(&self, won: V) -> Vec<V> {
        let mut values = vec![V::ZERO; self.is_won.len()];
        self.set_won(&mut values, won);
        values
    }

    /// Sets the slots at and past the goal to `won`.
    #[inline(always)]
    pub(super) fn set_won<V: Copy>(&self, values: &mut [V], won: V) {
        for (value, _) in values
            .iter_mut()
            .zip(&self.is_won)
            .filter(|(_, is_won)| **is_won)
        {
            *value = won;
        }
    }
}
