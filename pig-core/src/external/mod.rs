//! Strategies from formulas, spreadsheets and other programs.
//!
//! The `import` feature gives tables, rules files and rosters. Programs need `external`.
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
#[cfg(feature = "external")]
mod programs;

pub use self::loader::Loader;
#[cfg(feature = "external")]
pub use crate::contest::stop_programs;
pub use crate::import::roster::{Entry, Roster};
