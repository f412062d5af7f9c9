//! Finds the play that reaches the goal in the fewest turns on average, by policy iteration.

use std::borrow::Cow;

use super::Advice;
use super::lookahead::Lookahead;
use super::solo::evaluate;
use super::solved::{Scores, Solved, Values};
use super::solver::{MAX_STEPS, REPORT_EVERY, SETTLED, share_done, unsettled};
use super::value::Attempt;
use crate::plan::{Odds, Plan, Playbook};
use crate::progress::report;
use crate::{Progress, Result, Rules};

#[derive(Debug)]
pub(crate) struct FewestTurns {
    /// Its rows have one entry, since the opponent does not matter.
    book: Playbook,
    /// The mean turns still to play from each score, which runs on past the goal.
    turns: Vec<f64>,
    /// The same just after a wipe.
    wiped: f64,
}

impl FewestTurns {
    pub(crate) fn new(rules: &Rules, progress: &Progress) -> Result<Self> {
        let mut book = Playbook::new(rules)?;
        let (goal, odds) = (book.goal(), book.plans.odds().clone());
        let at_once = |score| Ok(Some(vec![book.plans.hold_at(1, goal - score)?]));
        let layer = (0..goal).map(at_once).collect::<Result<_>>()?;
        book.layers.push(layer);
        let mut best = Self {
            wiped: evaluate(&book, 0)?.mean_turns(),
            turns: vec![0.0; goal + odds.max_gain()],
            book,
        };

        let mut turn = Lookahead::new();
        for round in 0..MAX_STEPS {
            let mut plan = 1;
            for score in (0..goal).rev() {
                if score % REPORT_EVERY == 0 {
                    let done = ((goal - score) as f64 / goal as f64).powi(2);
                    report(progress, share_done(&odds, round, done))?;
                }
                plan = best.settle(score, plan, &mut turn)?;
                best.book.layers[0][score] = Some(vec![plan]);
            }
            let wiped = evaluate(&best.book, 0)?.mean_turns();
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
        for _ in 0..MAX_STEPS {
            let plans = &mut self.book.plans;
            let attempt = Attempt::new(plans.ending(plan), &self.turns[score..], self.wiped);
            self.turns[score] = (1.0 + attempt.gain) / attempt.change;
            turn.run(plans.odds(), &self.turns[score..], self.wiped);
            let better = turn.plan(plans)?;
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
        let (score, turn, plans) = (score as usize, turn as usize, &self.book.plans);
        let planned = || Some(plans.chance(self.book.plan(0, score, 0)?, turn, 0)? > 0.0);
        turn < self.book.goal().saturating_sub(score)
            && planned().unwrap_or_else(|| self.look_ahead([score, 0, 0]).0.rolls[turn])
    }
}

impl Solved for FewestTurns {
    /// The mean turns after the present one.
    type Value = f64;
    const PLAYERS: usize = 1;

    fn game(&self) -> (&Rules, &Odds) {
        (&self.book.rules, self.book.plans.odds())
    }

    fn endings(&self, [score, ..]: Scores) -> (Cow<'_, [f64]>, f64) {
        (self.turns[score..].into(), self.wiped)
    }

    fn before_turn(&self, [score, ..]: Scores) -> Values {
        [self.turns[score], 0.0, 0.0]
    }

    fn values(later: f64) -> Values {
        [1.0 + later, 0.0, 0.0]
    }

    fn advice(roll: f64, hold: f64) -> Advice {
        Advice::from_turns(roll, hold)
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= SETTLED * a
}
