//! Why a record cannot be read.

use std::io;

use super::limits::SIZE_LIMIT;
use crate::text::grouped;

const NO_GAME: &str = "so there is no game; choose the record of a saved game";

/// A fault in a record, and where it is. The message is fit to show to a user.
#[derive(Debug, thiserror::Error)]
#[error("{}{kind}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct RecordError {
    pub(super) line: Option<usize>,
    pub(super) kind: RecordErrorKind,
}

impl RecordError {
    /// Whether the file holds no game at all, as opposed to a damaged one.
    pub fn is_no_game(&self) -> bool {
        use RecordErrorKind::{CutShort, Empty, NotARecord};
        matches!(self.kind, Empty | CutShort | NotARecord)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum RecordErrorKind {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is empty, {NO_GAME}")]
    Empty,
    #[error("the header is cut short, {NO_GAME}")]
    CutShort,
    #[error("the file is larger than the limit of {} MiB; is this a Pig record?", SIZE_LIMIT >> 20)]
    TooLarge,
    #[error("the line is longer than the limit of {} KiB; is this a Pig record?", grouped(.0 >> 10))]
    LongLine(u64),
    #[error("this is not UTF-8 text; save the record as UTF-8")]
    NotText,
    #[error("this is not the header of a Pig record; choose the record of a saved game")]
    NotARecord,
    #[error("the record has version {0}, newer than any that this release reads; use a later one")]
    Newer(u64),
    #[error("the header is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Lineup(#[from] crate::Error),
    #[error(r#"`{0}` is not a move; a move looks like {{"roll":[5]}} or {{"hold":true}}"#)]
    NotAMove(String),
    #[error("illegal move: {0}")]
    Illegal(crate::Error),
}
