//! `fastest`

use std::sync::Arc;

use super::per_rules::PerRules;
use crate::exact::FewestTurns;
use crate::progress::UNWATCHED;
use crate::{Progress, Result, Rules, Situation, Strategy};

/// Reaches the goal in the fewest turns on average, whatever the others do. It holds on a tie.
///
/// It works this out when first needed, and it and its clones keep the result.
#[derive(Clone, Debug, Default)]
pub struct FastestPlayer(PerRules<Arc<FewestTurns>>);

impl FastestPlayer {
    /// The strategy, with nothing worked out yet.
    pub fn new() -> Self {
        Self::default()
    }

    #[inline]
    pub(super) fn solved(&self, rules: &Rules, progress: &Progress) -> Result<&Arc<FewestTurns>> {
        self.0
            .get(rules, || FewestTurns::new(rules, progress).map(Arc::new))
    }
}

impl Strategy for FastestPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        let solved = self.solved(situation.rules(), UNWATCHED)?;
        Ok(solved.is_rolling(situation.score(), situation.turn()))
    }

    fn prepare_for(&self, rules: &Rules, _: usize, progress: &Progress) -> Result<()> {
        self.solved(rules, progress).map(drop)
    }

    fn label(&self) -> Option<String> {
        Some("fastest".to_owned())
    }
}
