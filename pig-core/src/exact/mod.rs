//! Calculated answers: what a simulation can only estimate.
//!
//! | question | answer |
//! | --- | --- |
//! | How often does A beat B? | [`duel`], [`duel_from`] |
//! | How many turns does a strategy need alone? | [`solo`], [`solo_from`] |
//! | How many points does one turn bank? | [`turn_points`], [`break_even`] |
//! | What is the best move? | [`Coach`] for one to three players, [`Solution`] for two |
//! | Where does a strategy go wrong, and how far can it be exploited? | [`grade`] |
//! | Was a game decided by luck or by skill? | [`Coach::review`] |
//! | Is a strategy an equilibrium for three? | [`race_exploitability`] |
//!
//! Chances are right to within 1e-9, and numbers of turns to that relative precision. Where that
//! cannot be guaranteed the answer is [`Error::Intractable`].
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
mod bundle;
mod coach;
mod distribution;
mod duel;
mod elimination;
mod fewest_turns;
mod grade;
mod iteration;
mod lanes;
mod lookahead;
mod reason;
mod review;
mod solo;
mod solution;
mod solved;
mod solver;
mod stages;
mod sweep;
mod three;
mod turn;
mod turns;
mod value;

pub use advice::{Advice, Mistake};
pub(crate) use best_play::BestPlay;
pub use coach::Coach;
pub use distribution::Distribution;
pub use duel::{Duel, duel, duel_from};
pub(crate) use duel::{duel_with, duels};
pub(crate) use fewest_turns::FewestTurns;
pub use grade::{Grade, GradedMistake, grade};
pub(crate) use lanes::LANES;
pub use review::{Review, ReviewedMistake};
pub(crate) use solo::evaluate as evaluate_solo;
pub use solo::{Solo, solo, solo_from};
pub use solution::Solution;
pub(crate) use solver::solve;
pub use three::race_exploitability;
pub(crate) use three::{Equilibrium, race};
pub use turn::{break_even, turn_points};
pub(crate) use turns::finishing_turns;

use crate::error::in_range;
use crate::{Error, Input, Result, Rules, limits};

/// Refuses a goal past the limit for exact answers, before any work is done.
pub(crate) fn check_goal(rules: &Rules) -> Result<()> {
    let (what, most) = if rules.can_wipe() {
        let what = "the goal, for exact answers and best play where a score can be wiped,";
        (what, limits::EXACT_GOAL_WITH_WIPES)
    } else if rules.can_force_roll() {
        let what = "the goal, for exact answers and best play where a roll can be forced,";
        (what, limits::EXACT_GOAL_WITH_FORCED_ROLLS)
    } else {
        let what = "the goal, for exact answers and best play,";
        (what, limits::EXACT_GOAL)
    };
    in_range(Input::Goal, what, rules.goal(), 1..=most).map(drop)
}

fn never_ends() -> Error {
    Error::intractable(
        "the chance that this game ever ends is too small to represent; try a lower goal",
    )
}
