//! `counter:S`

use std::fmt;
use std::sync::Arc;

use super::per_rules::PerRules;
use crate::exact::{BestPlay, check_goal, solve};
use crate::plan::{Games, NO_PLAN, Plan, Playbook};
use crate::player::Private;
use crate::policy::PlanFinder;
use crate::progress::{UNWATCHED, report};
use crate::{Error, Input, Policy, Progress, Result, Rules, Situation, Strategy};

/// The best possible reply to a known strategy. It holds on a tie.
///
/// It solves the game when first needed, and it and its clones keep each solution. It refuses a
/// strategy whose choices depend on [`banked`](Situation::banked), since a situation does not show
/// the opponent's count. If the scores give that count away in games from 0 to 0, the strategy is
/// countered as it plays in those, which need not be the best reply after a head start.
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
    fn reply(&self, rules: &Rules, progress: &Progress) -> Result<&BestPlay> {
        self.replies.get(rules, || {
            check_goal(rules)?;
            solve(rules, Some(self.target_book(rules, progress)?), progress)
        })
    }

    /// The target's plan for every pair of scores, since a game may start from any.
    fn target_book(&self, rules: &Rules, progress: &Progress) -> Result<Playbook> {
        let games = Games::duels(rules, &[[0, 0]]);
        let policy = Policy::for_games(&self.target, games, &|_| progress(0.0))?;
        let mut book = policy.book().clone();
        let goal = book.goal();
        let [layer] = &mut book.layers[..] else {
            return Err(Error::invalid(
                Input::Strategy,
                format!(
                    "there is no counter to {}, because it counts its banked turns, which an opponent \
                 cannot see; use strategic instead",
                    self.target.label().as_deref().unwrap_or("this strategy")
                ),
            ));
        };
        let mut finder = PlanFinder::default();
        for (score, row) in layer.iter_mut().enumerate() {
            report(progress, 0.0)?;
            let row = row.get_or_insert_with(|| vec![NO_PLAN; goal]);
            let mut against_any = None;
            for (opponent, plan) in (0..).zip(row).filter(|(_, plan)| **plan == NO_PLAN) {
                let start = Situation::new(rules, score as u32, opponent, 0);
                let ask = || finder.plan(&self.target, start, &mut book.plans);
                *plan = match against_any.map_or_else(ask, Ok) {
                    Ok(plan) => plan,
                    Err(error @ Error::Intractable { .. }) => return Err(error),
                    // The target owes no answer where its own play never leads.
                    Err(_) => start.needed() as Plan,
                };
                against_any = Some(*plan).filter(|_| !finder.read_opponent());
            }
        }
        Ok(book)
    }
}

impl Strategy for CounterPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self
            .reply(situation.rules(), UNWATCHED)?
            .is_rolling(situation))
    }

    fn prepare_for(&self, rules: &Rules, _: usize, progress: &Progress) -> Result<()> {
        self.reply(rules, progress).map(drop)
    }

    fn label(&self) -> Option<String> {
        self.target
            .label()
            .map(|target| format!("counter:{target}"))
    }

    fn playbook(&self, Games { rules, .. }: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(
            self.reply(rules, UNWATCHED)
                .map(|reply| Arc::clone(&reply.book)),
        )
    }
}

impl fmt::Debug for CounterPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CounterPlayer")
            .field("target", &self.target.label())
            .finish_non_exhaustive()
    }
}
