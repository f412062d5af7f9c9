//! `keep-pace`

use std::sync::Arc;

use super::pacing::Pacing;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Result, Situation, Strategy};

/// Neller and Presser's rule for people, from "Practical Play of the Dice Game Pig" (2010).
///
/// It rolls for the goal if either banked score is within 29 of it. Otherwise it holds at
/// `21 + (opponent - score) / 8`, rounded to nearest with halves going up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KeepPacePlayer;

impl KeepPacePlayer {
    /// The strategy.
    pub fn new() -> Self {
        Self
    }
}

fn pacing() -> Pacing<impl Fn(i64) -> i64> {
    Pacing {
        close: 29,
        hold_value: |behind: i64| 21 + (behind + 4).div_euclid(8),
    }
}

impl Strategy for KeepPacePlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(pacing().is_rolling(situation))
    }

    fn label(&self) -> Option<String> {
        Some("keep-pace".to_owned())
    }

    fn playbook(&self, games: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(pacing().playbook(games).map(Arc::new))
    }
}
