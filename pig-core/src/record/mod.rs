//! The record of a game, over any reader or writer: JSON Lines, a header and then a line a move.
//!
//! A game is written in the lowest version that can hold it, so that older releases read all that
//! they can. House rules or a head start need version 2. A level, a formula that divides or a
//! change of player needs version 3.
//!
//! A record may come from anyone. Every move is checked, sizes are bounded, and nothing that it
//! names is opened or started.
//!
//! ```
//! use pig_core::record::{self, Record};
//!
//! let text = r#"{"format":"pig-record","version":1,"rules":"classic","goal":100,"sides":6,"players":["human"]}
//! {"roll":[5]}
//! {"hold":true}
//! "#;
//! let game = Record::read(text.as_bytes())?.into_history();
//! assert_eq!(game.state().scores(), [5]);
//! assert_eq!(record::to_string(&game), text);
//! # Ok::<(), record::RecordError>(())
//! ```

mod error;
mod header;
mod house_rules;
mod limits;
mod migration;
mod moves;
mod read;
mod write;

pub use self::error::RecordError;
pub use self::read::{Record, check_size};
pub use self::write::{Writer, to_string};
