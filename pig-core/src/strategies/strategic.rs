//! `strategic`

use super::per_rules::PerRules;
use crate::exact::Solution;
use crate::player::Private;
use crate::{Policy, Result, Rules, Situation, Strategy};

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
        self.0.get(rules, || Solution::new(rules))
    }
}

impl Strategy for StrategicPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self.solution(situation.rules())?.0.is_rolling(situation))
    }

    fn prepare(&self, rules: &Rules) -> Result<()> {
        self.solution(rules).map(drop)
    }

    fn label(&self) -> Option<String> {
        Some("strategic".to_owned())
    }

    fn ready_policy(&self, rules: &Rules, _: Private) -> Option<Result<Policy>> {
        Some(self.solution(rules).map(|solution| solution.0.policy()))
    }
}
