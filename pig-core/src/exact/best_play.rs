//! What the solver finds.

use std::sync::Arc;

use super::lookahead::Lookahead;
use super::value::Chance;
use crate::Situation;
use crate::plan::Playbook;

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
    /// The values of holding at each turn total from 0, which stands for a bust.
    pub(super) fn holds(&self, score: usize, opponent: usize) -> &[Chance] {
        &self.values.waiting[opponent][score..]
    }

    pub(super) fn look_ahead(&self, score: usize, opponent: usize) -> Lookahead<Chance> {
        let mut turn = Lookahead::new();
        let wiped = self.values.wiped[opponent];
        turn.run(self.book.plans.odds(), self.holds(score, opponent), wiped);
        turn
    }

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
            && planned().unwrap_or_else(|| self.look_ahead(score, opponent).rolls[turn])
    }
}
