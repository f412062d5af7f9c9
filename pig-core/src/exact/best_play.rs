//! What the solver finds.

use std::borrow::Cow;
use std::sync::Arc;

use super::Advice;
use super::solved::{self, Scores, Solved};
use super::value::Chance;
use crate::plan::{Odds, Playbook};
use crate::{Rules, Situation};

/// One player's best plans, and the values behind them.
#[derive(Debug)]
pub(crate) struct BestPlay {
    pub(crate) book: Arc<Playbook>,
    pub(super) values: Values,
}

/// A player's chances when the opponent is about to start a turn. The rest follows from these.
#[derive(Debug)]
pub(super) struct Values {
    /// By the opponent's score, then the player's own, which runs on past the goal.
    pub(super) waiting: Vec<Vec<Chance>>,
    /// By the opponent's score, just after a wipe.
    pub(super) wiped: Vec<Chance>,
}

impl BestPlay {
    /// Any position may be asked about, even one that best play would never get into.
    #[inline]
    pub(crate) fn is_rolling(&self, situation: &Situation) -> bool {
        let (score, turn) = (situation.score() as usize, situation.turn() as usize);
        let opponent = (situation.opponent() as usize).min(self.book.goal() - 1);
        let planned = || {
            let plan = self.book.plan(0, score, opponent)?;
            Some(self.book.plans.chance(plan, turn, 0)? > 0.0)
        };
        situation.turn() < situation.needed()
            && planned().unwrap_or_else(|| self.look_ahead([score, opponent, 0]).0.rolls[turn])
    }
}

impl Solved for BestPlay {
    type Value = Chance;
    const PLAYERS: usize = 2;

    fn game(&self) -> (&Rules, &Odds) {
        (&self.book.rules, self.book.plans.odds())
    }

    fn endings(&self, [score, opponent, _]: Scores) -> (Cow<'_, [Chance]>, Chance) {
        let Values { waiting, wiped } = &self.values;
        (waiting[opponent][score..].into(), wiped[opponent])
    }

    /// Right only where both sides play best.
    fn before_turn(&self, [score, opponent, _]: Scores) -> solved::Values {
        Self::values(self.values.waiting[score][opponent].flipped())
    }

    fn values(chance: Chance) -> solved::Values {
        [chance.of_winning(), chance.flipped().of_winning(), 0.0]
    }

    fn advice(roll: Chance, hold: Chance) -> Advice {
        Advice::from_chances(roll, hold)
    }
}
