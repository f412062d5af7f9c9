//! Strategies from formulas, spreadsheets and other programs. Needs the `external` feature.
//!
//! | name | rolls |
//! | --- | --- |
//! | `when:EXPR` | while a formula holds |
//! | `table:FILE` | as a CSV file says: a grid of hold values, or a list of decisions |
//! | `exec:COMMAND` | as a program answers lines of `score opponent turn banked goal` |
//! | `java:FILE`, `python:FILE` | as the `isRolling` in a source file says |
//! | `live:COMMAND` | as a program says in real games, of which it hears every turn |
//!
//! Parsing a [`StrategySpec`](crate::StrategySpec) does no I/O. Only a [`Loader`] opens a table or
//! starts a program, so give it no name from a source that you would not let run a command.
//!
//! ```
//! use pig_core::external::Loader;
//! use pig_core::strategies::SimpleHoldPlayer;
//! use pig_core::{Rules, exact};
//!
//! let rules = Rules::default();
//! let spec = "when:turn < 22 + (opponent - score) / 8".parse()?;
//! let mine = Loader::new().load(&spec, &rules)?;
//! assert!(exact::duel(&mine, &SimpleHoldPlayer::new(20)?, &rules)?.win_rate() > 0.5);
//! # Ok::<(), pig_core::Error>(())
//! ```

mod loader;

pub use self::loader::Loader;
pub use crate::contest::process::stop_programs;
pub use crate::contest::submissions::USUAL_ENTRY;
use crate::error::in_range;
pub use crate::import::roster::{Entry, Roster};
pub use crate::import::rules::RulesSpec;
use crate::limits::LISTED_GOAL;
use crate::{Input, Result, Rules};

/// Whether a word says to roll, or `None` if it is neither `roll` nor `hold`.
pub(crate) fn action(word: &[u8]) -> Option<bool> {
    let rolls = word.eq_ignore_ascii_case(b"roll");
    (rolls || word.eq_ignore_ascii_case(b"hold")).then_some(rolls)
}

pub(crate) fn check_listed_goal(rules: &Rules) -> Result<()> {
    in_range(
        Input::Goal,
        "the goal, for a program or a list of situations,",
        rules.goal(),
        1..=LISTED_GOAL,
    )
    .map(drop)
}
