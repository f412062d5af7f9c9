//! Finds the play that reaches the goal in the fewest turns on average, by policy iteration.

use super::lookahead::Lookahead;
use super::solo::evaluate;
use super::solver::{MOST_STEPS, SETTLED, unsettled};
use super::value::Attempt;
use crate::policy::{Plan, Table};
use crate::{Result, Rules};

#[derive(Debug)]
pub(crate) struct FewestTurns {
    /// Its rows have one entry, since the opponent does not matter.
    table: Table,
    /// The mean turns still to play from each score, which runs on past the goal.
    turns: Vec<f64>,
    /// The same just after a wipe.
    wiped: f64,
}

impl FewestTurns {
    pub(crate) fn new(rules: &Rules) -> Result<Self> {
        let mut table = Table::new(rules);
        let (goal, odds) = (table.goal(), table.plans.odds().clone());
        table.layers.push(vec![Some(vec![1]); goal]);
        let mut best = Self {
            wiped: evaluate(&table)?.mean_turns(),
            turns: vec![0.0; goal + odds.most_gain()],
            table,
        };

        let mut turn = Lookahead::new();
        for _ in 0..MOST_STEPS {
            let mut plan = 1;
            for score in (0..goal).rev() {
                plan = best.settle(score, plan, &mut turn)?;
                best.table.layers[0][score] = Some(vec![plan]);
            }
            let wiped = evaluate(&best.table)?.mean_turns();
            if !odds.has_wipes() || is_near(wiped, best.wiped) {
                return Ok(best);
            }
            best.wiped = wiped;
        }
        Err(unsettled())
    }

    /// Improves on `plan` until it is the best one at `score`.
    fn settle(&mut self, score: usize, mut plan: Plan, turn: &mut Lookahead<f64>) -> Result<Plan> {
        let mut before = 0.0;
        for _ in 0..MOST_STEPS {
            let plans = &mut self.table.plans;
            let attempt = Attempt::new(plans.ending(plan), &self.turns[score..], self.wiped);
            self.turns[score] = (1.0 + attempt.gain) / attempt.change;
            turn.run(plans.odds(), &self.turns[score..], self.wiped);
            let better = plans.intern(&turn.rolls)?;
            if better == plan || is_near(self.turns[score], before) {
                return Ok(better);
            }
            (plan, before) = (better, self.turns[score]);
        }
        Err(unsettled())
    }

    /// Any position may be asked about, even one that this play would never get into.
    #[inline]
    pub(crate) fn is_rolling(&self, score: u32, turn: u32) -> bool {
        let (score, turn, plans) = (score as usize, turn as usize, &self.table.plans);
        let planned = || plans.is_rolling(self.table.plan(0, score, 0)?, turn);
        turn < self.table.goal().saturating_sub(score)
            && planned().unwrap_or_else(|| {
                let mut ahead = Lookahead::new();
                ahead.run(plans.odds(), &self.turns[score..], self.wiped);
                ahead.rolls[turn]
            })
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= SETTLED * a
}
