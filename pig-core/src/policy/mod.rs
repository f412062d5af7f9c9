//! A strategy tabulated: all that the simulation kernel and the exact code know of one.

mod checked;
mod odds;
mod plans;
mod table;
mod tabulate;

use std::fmt;
use std::sync::Arc;

pub(crate) use checked::checked;
pub(crate) use odds::Odds;
pub(crate) use plans::{Ending, NO_PLAN, Plan, Plans};
pub(crate) use table::{Layer, Table};
pub(crate) use tabulate::Interview;

use crate::error::in_range;
use crate::player::Private;
use crate::{Error, Input, Result, Rules, Situation, Strategy, limits};

/// A strategy written out as a table for one set of rules. Clones share the table.
///
/// Simulation and exact answers tabulate a strategy each time they are given one. A policy is a
/// [`Strategy`] too, so tabulate once and pass that when you need many answers.
///
/// It covers what the strategy's own choices can lead to, from 0 to 0 against any one opponent.
/// For larger tables or other starting scores, seat the strategy itself.
///
/// ```
/// use pig_core::strategies::{SimpleHoldPlayer, from_fn};
/// use pig_core::{Policy, Rules, exact};
///
/// let rules = Rules::default();
/// let mine = Policy::new(&from_fn(|s| i64::from(s.turn()) < 22 - s.lead() / 8), &rules)?;
/// for hold in 15..=20 {
///     assert!(exact::duel(&mine, &SimpleHoldPlayer::new(hold)?, &rules)?.win_rate() > 0.5);
/// }
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Policy {
    table: Arc<Table>,
    label: Option<String>,
}

impl Policy {
    /// Tabulates `strategy` for `rules`.
    ///
    /// # Errors
    ///
    /// If the strategy fails in a situation that it can reach, or the goal is past
    /// [`limits::EXACT_GOAL`] or [`limits::EXACT_GOAL_WITH_BANKED`].
    pub fn new(strategy: &dyn Strategy, rules: &Rules) -> Result<Self> {
        let what = "the goal, for exact answers,";
        in_range(Input::Goal, what, rules.goal(), 1..=limits::EXACT_GOAL)?;
        strategy.prepare(rules)?;
        let policy = match strategy.ready_policy(rules, Private) {
            Some(policy) => policy?,
            None => Self::from_table(tabulate::tabulate(strategy, rules)?),
        };
        Ok(Self {
            label: strategy.label(),
            ..policy
        })
    }

    pub(crate) fn from_table(table: impl Into<Arc<Table>>) -> Self {
        Self {
            table: table.into(),
            label: None,
        }
    }

    /// The rules that it was tabulated for.
    pub fn rules(&self) -> &Rules {
        &self.table.rules
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }
}

impl Strategy for Policy {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Strategy::prepare(self, situation.rules())?;
        if situation.turn() >= situation.needed() {
            return Ok(false);
        }
        let banked = match self.table.layers.len() {
            1 => 0,
            _ => situation.banked() as usize,
        };
        let (score, opponent) = (situation.score() as usize, situation.opponent() as usize);
        self.table
            .plan(banked, score, opponent)
            .and_then(|plan| self.table.plans.is_rolling(plan, situation.turn() as usize))
            .ok_or_else(|| {
                Error::player(format!(
                    "the policy does not cover {situation}, which its own play never leads to"
                ))
            })
    }

    fn prepare(&self, rules: &Rules) -> Result<()> {
        if rules == self.rules() {
            return Ok(());
        }
        Err(Error::invalid(
            Input::Rules,
            format!(
                "the policy is for {}, not {rules}; tabulate the strategy again",
                self.rules()
            ),
        ))
    }

    fn label(&self) -> Option<String> {
        self.label.clone()
    }

    fn ready_policy(&self, _: &Rules, _: Private) -> Option<Result<Policy>> {
        Some(Ok(self.clone()))
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy")
            .field("label", &self.label)
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
