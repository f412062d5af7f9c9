//! `counter:S`

use std::fmt;
use std::sync::Arc;

use super::per_rules::PerRules;
use crate::exact::{BestPlay, check_goal, solve};
use crate::player::Private;
use crate::policy::{Interview, NO_PLAN, Plan, Table};
use crate::{Error, Input, Policy, Result, Rules, Situation, Strategy};

/// The best possible reply to a known strategy. It holds on a tie.
///
/// It solves the game when first needed, and it and its clones keep each solution. It refuses a
/// strategy whose choices depend on [`banked`](Situation::banked), since a situation does not show
/// the opponent's count.
#[derive(Clone)]
pub struct CounterPlayer {
    target: Arc<dyn Strategy>,
    replies: PerRules<BestPlay>,
}

impl CounterPlayer {
    /// The best reply to `target`.
    pub fn new(target: impl Strategy + 'static) -> Self {
        Self {
            target: Arc::new(target),
            replies: PerRules::default(),
        }
    }

    #[inline]
    fn reply(&self, rules: &Rules) -> Result<&BestPlay> {
        let work_out = || solve(rules, Some(self.target_table(rules)?));
        self.replies.get(rules, work_out)
    }

    /// The target's plan for every pair of scores, since a game may start from any.
    fn target_table(&self, rules: &Rules) -> Result<Table> {
        check_goal(rules)?;
        let mut table = Policy::new(&self.target, rules)?.table().clone();
        let goal = table.goal();
        let [layer] = &mut table.layers[..] else {
            return Err(Error::invalid(
                Input::Strategy,
                format!(
                    "there is no counter to {}, because it counts its banked turns, which an opponent \
                 cannot see; use strategic instead",
                    self.target.label().as_deref().unwrap_or("this strategy")
                ),
            ));
        };
        let mut turn = Interview::default();
        for (score, row) in layer.iter_mut().enumerate() {
            let row = row.get_or_insert_with(|| vec![NO_PLAN; goal]);
            for (opponent, plan) in row.iter_mut().enumerate() {
                if *plan == NO_PLAN {
                    // The target owes no answer where its own play never leads.
                    let start = Situation::new(rules, score as u32, opponent as u32, 0);
                    let answer = turn.plan(&self.target, start, &mut table.plans);
                    *plan = answer.unwrap_or((goal - score) as Plan);
                }
            }
        }
        Ok(table)
    }
}

impl Strategy for CounterPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self.reply(situation.rules())?.is_rolling(situation))
    }

    fn prepare(&self, rules: &Rules) -> Result<()> {
        self.reply(rules).map(drop)
    }

    fn label(&self) -> Option<String> {
        self.target
            .label()
            .map(|target| format!("counter:{target}"))
    }

    fn ready_policy(&self, rules: &Rules, _: Private) -> Option<Result<Policy>> {
        Some(self.reply(rules).map(BestPlay::policy))
    }
}

impl fmt::Debug for CounterPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CounterPlayer")
            .field("target", &self.target.label())
            .finish_non_exhaustive()
    }
}
