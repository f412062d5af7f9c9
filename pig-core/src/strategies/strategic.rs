//! `strategic`

use std::sync::Arc;

use super::per_rules::PerRules;
use crate::exact::Solution;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::progress::UNWATCHED;
use crate::{Progress, Result, Rules, Situation, Strategy};

/// The best possible two-player play for the rules in force. It holds on a tie.
///
/// It solves the game when first needed, and it and its clones keep each solution. With three or
/// more players it plays against the leader, which is a heuristic.
#[derive(Clone, Debug, Default)]
pub struct StrategicPlayer(PerRules<Solution>);

impl StrategicPlayer {
    /// The strategy, with nothing solved yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The solution that it plays by under `rules`, for a coach to share.
    ///
    /// # Errors
    ///
    /// As for [`Solution::new`].
    #[inline]
    pub fn solution(&self, rules: &Rules) -> Result<&Solution> {
        self.solved(rules, UNWATCHED)
    }

    #[inline]
    pub(super) fn solved(&self, rules: &Rules, progress: &Progress) -> Result<&Solution> {
        self.0
            .get(rules, || Solution::with_progress(rules, progress))
    }
}

impl Strategy for StrategicPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self.solution(situation.rules())?.0.is_rolling(situation))
    }

    fn prepare_for(&self, rules: &Rules, _: usize, progress: &Progress) -> Result<()> {
        self.solved(rules, progress).map(drop)
    }

    fn label(&self) -> Option<String> {
        Some("strategic".to_owned())
    }

    fn playbook(&self, Games { rules, .. }: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(
            self.solution(rules)
                .map(|solution| Arc::clone(&solution.0.book)),
        )
    }
}
