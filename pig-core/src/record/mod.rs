//! The record of a game, over any reader or writer: JSON Lines, a header and then a line a move.
//!
//! A game with house rules or a head start is written as version 2, with its whole rules. Any other
//! is version 1, which every release reads.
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
//! let record = Record::read(text.as_bytes())?;
//! assert_eq!(record.history().state().scores(), [5]);
//! assert_eq!(record::to_string(record.history()), text);
//! # Ok::<(), record::RecordError>(())
//! ```

mod error;
mod header;
mod house;
mod moves;
mod read;
mod write;

pub use self::error::{RecordError, RecordErrorKind};
pub use self::read::{Record, check_size};
pub use self::write::{Writer, to_string};

// Released under these names too, which other modules also have.
#[doc(no_inline)]
pub use self::{RecordError as Error, RecordErrorKind as Fault};

/// The most bytes in a header, which may hold a whole outcome table.
const HEADER_LIMIT: u64 = 16 << 20;

/// The most bytes in any other line, and in the header that is written for version 1.
const LINE_LIMIT: u64 = 64 << 10;

/// The most bytes in a record that is read.
pub const SIZE_LIMIT: u64 = 128 << 20;
