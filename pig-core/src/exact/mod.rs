//! Calculated answers: what a simulation can only estimate.
//!
//! | question | answer |
//! | --- | --- |
//! | How often does A beat B? | [`duel`] |
//! | How many turns does a strategy need alone? | [`solo`], [`turns_to_finish`] |
//! | What does one turn bring? | [`turn_points`] |
//! | What is the best move? | [`Solution`] |
//! | Where does a strategy go wrong? | [`grade`] |
//! | Was a game decided by luck or by skill? | [`review`] |
//!
//! Chances are right to within 1e-9, and numbers of turns to that relative precision. Where that
//! cannot be guaranteed the answer is [`Error::Intractable`](crate::Error::Intractable).
//!
//! ```
//! use pig_core::strategies::{SimpleHoldPlayer, StrategicPlayer};
//! use pig_core::{Rules, exact};
//!
//! let hold = SimpleHoldPlayer::new(20)?;
//! let duel = exact::duel(&StrategicPlayer::new(), &hold, &Rules::default())?;
//! assert_eq!(format!("{:.4}", duel.as_first()), "0.5715");
//! # Ok::<(), pig_core::Error>(())
//! ```

mod advice;
mod best_play;
mod distribution;
mod duel;
mod fewest_turns;
mod grade;
mod lookahead;
mod review;
mod solo;
mod solution;
mod solver;
mod stages;
mod sweep;
mod value;
mod wipes;

pub use advice::{Advice, Mistake};
pub(crate) use best_play::BestPlay;
pub use distribution::{Distribution, turn_points, turns_to_finish};
pub use duel::{Duel, duel};
pub(crate) use fewest_turns::FewestTurns;
pub use grade::{Grade, Habit, grade};
pub use review::{Review, ReviewedMistake, review};
pub use solo::{Solo, solo};
pub use solution::Solution;
pub(crate) use solver::solve;

use crate::error::in_range;
use crate::policy::Odds;
use crate::{Input, Result, Rules, limits};

/// Refuses a goal past the limit for exact answers, before any work is done.
///
/// # Errors
///
/// If every exact answer under `rules` would be refused.
pub fn check_goal(rules: &Rules) -> Result<()> {
    let (what, most) = if Odds::new(rules).has_wipes() {
        let what = "the goal, for exact answers and best play where a score can be wiped,";
        (what, limits::EXACT_GOAL_WITH_WIPES)
    } else {
        let what = "the goal, for exact answers and best play,";
        (what, limits::EXACT_GOAL)
    };
    in_range(Input::Goal, what, rules.goal(), 1..=most).map(drop)
}
