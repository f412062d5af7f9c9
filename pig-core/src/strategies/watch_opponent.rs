//! `watch:CLOSE,BASE,DIVISOR`

use std::fmt;
use std::sync::Arc;

use super::pacing::Pacing;
use crate::error::in_range;
use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Input, Result, Situation, Strategy};

/// Takes more risk when behind and less when ahead.
///
/// It rolls for the goal if either banked score is within `close` of it. Otherwise it holds at
/// `base + (opponent - score) / divisor`, the division truncating toward zero. The default is
/// 24, 21 and 7, which does best against `hold:25` in the classic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WatchOpponentPlayer {
    close: u32,
    base: u32,
    divisor: u32,
}

impl WatchOpponentPlayer {
    /// The strategy with these three values.
    ///
    /// # Errors
    ///
    /// If `divisor` is 0.
    pub fn new(close: u32, base: u32, divisor: u32) -> Result<Self> {
        Ok(Self {
            close,
            base,
            divisor: in_range(Input::Strategy, "the divisor", divisor, 1..=u32::MAX)?,
        })
    }

    /// How near to the goal a score must be for it to roll for the goal.
    #[cfg(feature = "import")]
    pub(crate) fn close(&self) -> u32 {
        self.close
    }

    /// The difference in scores that moves its hold value by one.
    pub(crate) fn divisor(&self) -> u32 {
        self.divisor
    }

    fn pacing(&self) -> Pacing<impl Fn(i64) -> i64> {
        Pacing {
            close: self.close,
            hold_value: |behind: i64| i64::from(self.base) + behind / i64::from(self.divisor),
        }
    }
}

impl Default for WatchOpponentPlayer {
    fn default() -> Self {
        Self {
            close: 24,
            base: 21,
            divisor: 7,
        }
    }
}

impl Strategy for WatchOpponentPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self.pacing().is_rolling(situation))
    }

    fn label(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn playbook(&self, games: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        Some(self.pacing().playbook(games).map(Arc::new))
    }
}

impl fmt::Display for WatchOpponentPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "watch:{},{},{}", self.close, self.base, self.divisor)
    }
}
