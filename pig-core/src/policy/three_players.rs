//! Finds how a strategy's turns end against two opponents.

use super::PlanFinder;
use crate::plan::{Ending, NO_PLAN, Plan, Plans, ThreePlayerBook};
use crate::player::Private;
use crate::{Error, Input, Result, Rules, Situation, Strategy};

/// Asks a strategy only about the turns that are wanted, since there are too many to tabulate.
pub(crate) struct ThreePlayerTurns<'a> {
    strategy: &'a dyn Strategy,
    rules: &'a Rules,
    /// The strategy's own, which spares the asking.
    book: Option<&'a ThreePlayerBook>,
    finder: PlanFinder,
    plans: Plans,
    /// By the own score and the leader's, each plan that was made from those alone.
    by_leader: Vec<Vec<Plan>>,
}

impl<'a> ThreePlayerTurns<'a> {
    pub(crate) fn new(strategy: &'a dyn Strategy, rules: &'a Rules) -> Result<Self> {
        let goal = rules.goal() as usize;
        Ok(Self {
            strategy,
            rules,
            book: strategy.three_player_book(rules, Private).transpose()?,
            finder: PlanFinder::default(),
            plans: Plans::new(rules)?,
            by_leader: vec![vec![NO_PLAN; goal]; goal],
        })
    }

    /// How the turn ends that begins with these scores, in playing order from the strategy's own.
    #[inline]
    pub(crate) fn ending(&mut self, scores: [usize; 3]) -> Result<Ending<'_>> {
        if let Some(book) = self.book {
            return Ok(book.plans.ending(book.by_scores[scores]));
        }
        let [own, next, last] = scores;
        let plan = match self.by_leader[own][next.max(last)] {
            NO_PLAN => self.ask(scores)?,
            plan => plan,
        };
        Ok(self.plans.ending(plan))
    }

    fn ask(&mut self, [own, next, last]: [usize; 3]) -> Result<Plan> {
        let opponents = [next as u32, last as u32];
        let start = Situation::new(self.rules, own as u32, 0, 0).with_opponents(&opponents);
        let plan = self.finder.plan(self.strategy, start, &mut self.plans);
        if self.finder.read_banked() {
            let name = self.strategy.label();
            return Err(Error::invalid(
                Input::Strategy,
                format!(
                    "there is no exact answer for three players with {}, because it counts its \
                     banked turns; simulate the games instead",
                    name.as_deref().unwrap_or("this strategy")
                ),
            ));
        }
        let plan = plan?;
        if !self.finder.read_opponents() {
            self.by_leader[own][next.max(last)] = plan;
        }
        Ok(plan)
    }
}
