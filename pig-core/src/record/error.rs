//! Why a record cannot be read or written.

use std::io;

use super::{HEADER_LIMIT, SIZE_LIMIT};
use crate::text::grouped;

const NO_GAME: &str = "so there is no game; choose the record of a saved game";

/// A fault in a record, and where it is. The message is fit to show to a user.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct RecordError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: RecordErrorKind,
}

/// What is wrong with a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The reader or the writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is no line.
    #[error("the file is empty, {NO_GAME}")]
    Empty,
    /// The only line is torn.
    #[error("the header is cut short, {NO_GAME}")]
    CutShort,
    /// It is past [`SIZE_LIMIT`].
    #[error("the file is larger than the limit of {} MiB; is this a Pig record?", SIZE_LIMIT >> 20)]
    TooLarge,
    /// A line is past its limit, which is this many bytes.
    #[error("the line is longer than the limit of {} KiB; is this a Pig record?", grouped(.0 >> 10))]
    LongLine(u64),
    /// The header to be written is past its limit.
    #[error("the game does not fit in a record's first line of {} MiB; shorten its names", HEADER_LIMIT >> 20)]
    LongHeader,
    /// A line is not UTF-8.
    #[error("this is not UTF-8 text; save the record as UTF-8")]
    NotText,
    /// The first line is something else.
    #[error("this is not the header of a Pig record; choose the record of a saved game")]
    NotARecord,
    /// A later release wrote it, with this version.
    #[error("the record has version {0}, newer than any that this release reads; use a later one")]
    Newer(u64),
    /// The header has a key that is missing or of the wrong kind.
    #[error("the header is damaged: {0}")]
    Damaged(String),
    /// The rules or a player are refused.
    #[error(transparent)]
    Lineup(#[from] crate::Error),
    /// A later line, which begins with this text, is neither a roll nor a hold.
    #[error(r#"`{0}` is not a move; a move looks like {{"roll":[5]}} or {{"hold":true}}"#)]
    NotAMove(String),
    /// The rules do not allow a move.
    #[error("illegal move: {0}")]
    Illegal(crate::Error),
}
