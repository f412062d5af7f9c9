//! Best two-player play.

use std::fmt;
use std::sync::Arc;

use super::{Advice, BestPlay, Coach, solve};
use crate::progress::UNWATCHED;
use crate::{Progress, Result, Rules};

/// The best two-player play under some rules, and the chances that go with it. Clones share it.
///
/// To play it, use [`StrategicPlayer`](crate::strategies::StrategicPlayer). To ask about a
/// position, make a [`Coach`] of it.
///
/// ```
/// use pig_core::Rules;
/// use pig_core::exact::{Coach, Solution};
///
/// let coach = Coach::from(Solution::new(&Rules::default())?);
/// assert_eq!(format!("{:.4}", coach.opening(0, &[0])?), "0.5306");
///
/// // Best play is not one hold value for each pair of scores.
/// assert!(!coach.advise(41, &[49], 26)?.is_rolling());
/// assert!(coach.advise(41, &[49], 27)?.is_rolling());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution(pub(crate) Arc<BestPlay>);

impl Solution {
    /// Solves the game. The time grows with the cube of the goal.
    ///
    /// # Errors
    ///
    /// If the game is past the [`limits`](crate::limits), or best play cannot be proved.
    pub fn new(rules: &Rules) -> Result<Self> {
        Self::with_progress(rules, UNWATCHED)
    }

    /// Solves the game, telling `progress` as it goes.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or [`Error::Cancelled`](crate::Error::Cancelled).
    pub fn with_progress(rules: &Rules, progress: &Progress) -> Result<Self> {
        solve(rules, None, progress).map(|best| Self(Arc::new(best)))
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.book.rules
    }

    pub(crate) fn advise_turn(&self, score: u32, opponent: u32) -> Result<Vec<Advice>> {
        self.coach().advise_turn(score, &[opponent])
    }

    pub(super) fn coach(&self) -> Coach {
        Coach::sharing(&self.0)
    }
}

impl From<Solution> for Coach {
    fn from(solution: Solution) -> Self {
        solution.coach()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
