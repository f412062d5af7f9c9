//! Numbers the states that one player goes through, so that their values fit in a flat list.
//!
//! A *stage* is a score and a number of banked turns that the player can start a turn with. A *slot*
//! is a place in the list: there is one for each stage and for each score that wins. With no turn
//! banked, the slot is the score.

use super::value::Value;
use crate::plan::{Ending, NO_PLAN, Plan, Plans, Playbook};

pub(super) struct Stage<'a> {
    pub(super) score: usize,
    /// Its place in a list of values.
    pub(super) slot: usize,
    /// Holding at the turn total `t` leads to the slot `next + t`.
    pub(super) next: usize,
    needed: Plan,
    row: &'a [Plan],
}

impl Stage<'_> {
    /// The plan against `opponent`. Any will do for a turn that cannot arise.
    #[inline]
    pub(super) fn plan(&self, opponent: usize) -> Plan {
        match self.row[opponent] {
            NO_PLAN => self.needed,
            plan => plan,
        }
    }
}

/// All of a player's stages, in order. Only a wipe leads to an earlier one, namely the first.
pub(super) struct Stages<'a> {
    pub(super) list: Vec<Stage<'a>>,
    pub(super) plans: &'a Plans,
    /// For each slot, whether its score has reached the goal.
    pub(super) is_won: Vec<bool>,
}

impl<'a> Stages<'a> {
    pub(super) fn new(book: &'a Playbook) -> Self {
        let goal = book.goal();
        let end = goal + book.plans.odds().most_gain();

        // A layer has slots from the lowest score that leads into it, up to past the goal.
        let mut is_won = Vec::new();
        let mut origins = Vec::new();
        let mut lowest = 0;
        for layer in &book.layers {
            origins.push(is_won.len() - lowest);
            is_won.extend((lowest..end).map(|score| score >= goal));
            lowest = layer.iter().position(Option::is_some).unwrap_or(lowest);
        }

        let stage = |(banked, score, row): (usize, usize, &'a [Plan])| Stage {
            score,
            slot: origins[banked] + score,
            next: origins[(banked + 1).min(origins.len() - 1)] + score,
            needed: (goal - score) as Plan,
            row,
        };
        Self {
            list: book.rows().map(stage).collect(),
            plans: &book.plans,
            is_won,
        }
    }

    /// How the turn from `stage` ends against `opponent`.
    #[inline]
    pub(super) fn ending(&self, stage: &Stage, opponent: usize) -> Ending<'a> {
        self.plans.ending(stage.plan(opponent))
    }

    /// A value for each slot: `won` at and past the goal, and zero below it.
    pub(super) fn values<V: Value>(&self, won: V) -> Vec<V> {
        let value = |&is_won: &bool| if is_won { won } else { V::ZERO };
        self.is_won.iter().map(value).collect()
    }
}
