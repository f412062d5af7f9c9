//! Builds a table by asking a strategy about each situation that its own choices can lead to.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Layer, NO_PLAN, Odds, Plan, Plans, Table};
use crate::error::in_range;
use crate::{Error, Input, Result, Rules, Situation, Strategy, limits};

/// Which pairs of own and opponent's score a turn can start from.
type Arising = Vec<Vec<bool>>;

pub(super) fn tabulate(strategy: &dyn Strategy, rules: &Rules) -> Result<Table> {
    let goal = rules.goal() as usize;
    let nothing = || vec![vec![false; goal]; goal];
    let start = || {
        let mut arising = nothing();
        arising[0][0] = true;
        arising
    };

    // One layer serves, unless the strategy turns out to read `banked`.
    let mut table = Table::new(rules);
    let probe = AtomicBool::new(false);
    let blind = Blind(strategy, &probe);
    let attempt = layer(&blind, &mut table, start(), None);
    if !probe.into_inner() {
        table.layers.push(attempt?);
        return Ok(table);
    }

    let what = "the goal, for exact answers about a strategy that reads `banked`,";
    in_range(
        Input::Goal,
        what,
        rules.goal(),
        1..=limits::EXACT_GOAL_WITH_BANKED,
    )?;
    let mut arising = start();
    while arising.iter().flatten().any(|&arises| arises) {
        let mut next = nothing();
        let layer = layer(strategy, &mut table, arising, Some(&mut next))?;
        table.layers.push(layer);
        arising = next;
    }
    table.merge_layers();
    Ok(table)
}

/// Fails as soon as the strategy inside has read `banked`.
struct Blind<'a>(&'a dyn Strategy, &'a AtomicBool);

impl Strategy for Blind<'_> {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        let answer = self.0.is_rolling(&situation.with_probe(self.1));
        if self.1.load(Ordering::Relaxed) {
            return Err(Error::Left);
        }
        answer
    }
}

/// Tabulates the table's next layer. Held turns lead into `next`, or else into this same layer.
fn layer(
    strategy: &dyn Strategy,
    table: &mut Table,
    mut arising: Arising,
    mut next: Option<&mut Arising>,
) -> Result<Layer> {
    let (goal, banked) = (table.goal(), table.layers.len() as u32);
    let mut turn = Interview::default();
    let mut layer: Layer = vec![None; goal];
    for score in 0..goal {
        let mut opponents = std::mem::take(&mut arising[score]);
        if !opponents.contains(&true) {
            continue;
        }
        add_opponents_turns(table.plans.odds(), &mut opponents);
        let row = layer[score].insert(vec![NO_PLAN; goal]);
        for opponent in (0..goal).filter(|&opponent| opponents[opponent]) {
            let start = Situation::new(&table.rules, score as u32, opponent as u32, 0);
            row[opponent] = turn.plan(strategy, start.with_banked(banked), &mut table.plans)?;
            let after = next.as_deref_mut().unwrap_or(&mut arising);
            for &total in &turn.holds {
                after[score + total][opponent] = true;
            }
        }
    }
    Ok(layer)
}

/// Adds every score that some opponent could go on to.
fn add_opponents_turns(odds: &Odds, opponents: &mut [bool]) {
    opponents[0] |= odds.has_wipes();
    for opponent in 0..opponents.len() {
        if opponents[opponent] {
            odds.mark_gains(opponent, opponents);
        }
    }
}

/// Asks a strategy about one turn after another, reusing its lists.
#[derive(Default)]
pub(crate) struct Interview {
    arises: Vec<bool>,
    rolls: Vec<bool>,
    /// The totals at which the last turn held.
    holds: Vec<usize>,
}

impl Interview {
    /// The plan that `strategy` follows in the turn that begins at `start`.
    pub(crate) fn plan(
        &mut self,
        strategy: &dyn Strategy,
        start: Situation,
        plans: &mut Plans,
    ) -> Result<Plan> {
        let (odds, needed) = (plans.odds(), start.needed() as usize);
        self.arises.clear();
        self.arises.resize(needed, false);
        self.rolls.clear();
        self.holds.clear();

        // A total that cannot arise repeats the answer before it, which keeps a hold value whole.
        let (mut is_rolling, mut highest) = (true, 0);
        for total in 0..needed {
            if total > highest {
                break;
            }
            if self.arises[total] {
                is_rolling = strategy.is_rolling(&start.with_turn(total as u32))?;
            }
            if total == 0 || self.arises[total] {
                if is_rolling {
                    odds.mark_gains(total, &mut self.arises);
                    highest = total + odds.most_gain();
                } else {
                    self.holds.push(total);
                }
            }
            self.rolls.push(is_rolling);
        }
        plans.intern(&self.rolls)
    }
}
