//! Reading a record back.

use std::io::{BufRead, BufReader, Read};

use serde::de::IgnoredAny;

use super::error::{RecordError, RecordErrorKind};
use super::limits::{HEADER_LIMIT, LINE_LIMIT, SIZE_LIMIT};
use super::moves::Line;
use super::{header, moves};
use crate::Dice;
use crate::session::History;

/// A legal game as it was read, finished or not.
#[derive(Clone, Debug)]
pub struct Record {
    history: History,
    notes: Vec<String>,
    length: u64,
    pub(super) has_newline: bool,
}

impl Record {
    /// Reads `input` to its end, and replays the moves.
    ///
    /// # Errors
    ///
    /// At the first damaged line or illegal move. A last line that was cut short is no fault, and is left out.
    pub fn read(input: impl Read) -> Result<Self, RecordError> {
        let mut lines = Lines {
            input: BufReader::new(input),
            number: 0,
            length: 0,
            has_newline: false,
            is_torn: false,
        };
        Self::replay(&mut lines).map_err(|kind| RecordError {
            line: Some(lines.number),
            kind,
        })
    }

    fn replay(lines: &mut Lines<impl Read>) -> Result<Self, RecordErrorKind> {
        let (version, lineup) = match lines.next(HEADER_LIMIT)? {
            Some(first) => header::read(&first)?,
            None if lines.is_torn => return Err(RecordErrorKind::CutShort),
            None => return Err(RecordErrorKind::Empty),
        };
        let mut seeded = lineup.seed().map(|seed| (seed, Dice::seeded(seed)));
        let (mut history, mut notes) = (History::new(lineup), Vec::new());
        while let Some(line) = lines.next(LINE_LIMIT)? {
            let roll = match moves::read(&line, version)? {
                Line::Roll(roll) => Some(roll),
                Line::Hold => None,
                Line::Change(change) => {
                    let name = change.name.unwrap_or_default();
                    history.change_player(change.seat, change.player.parse()?, &name)?;
                    continue;
                }
            };
            let event = history.play(roll).map_err(RecordErrorKind::Illegal)?;
            if let (Some((seed, dice)), Some(roll)) = (&mut seeded, event.roll())
                && dice.roll(history.lineup().rules())? != *roll
            {
                notes.push(format!(
                    "the roll on line {} is not from seed {seed}; the rolls count as written",
                    lines.number
                ));
                seeded = None;
            }
        }
        if lines.is_torn {
            notes.push(format!("line {} is torn, and was dropped", lines.number));
        }
        Ok(Self {
            history,
            notes,
            length: lines.length,
            has_newline: lines.has_newline,
        })
    }

    /// The game, to [resume](crate::session::Session::resume).
    pub fn into_history(self) -> History {
        self.history
    }

    /// What a user should hear about a record that was accepted all the same.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The bytes up to the end of the last whole line. Any beyond them are a torn line.
    pub fn length(&self) -> u64 {
        self.length
    }
}

/// The lines that hold anything, trimmed.
struct Lines<R> {
    input: BufReader<R>,
    number: usize,
    length: u64,
    has_newline: bool,
    is_torn: bool,
}

impl<R: Read> Lines<R> {
    fn next(&mut self, limit: u64) -> Result<Option<String>, RecordErrorKind> {
        loop {
            self.number += 1;
            let mut bytes = Vec::new();
            let mut bounded = (&mut self.input).take(limit + 1);
            let size = bounded.read_until(b'\n', &mut bytes)? as u64;
            check_size(self.length + size).map_err(|error| error.kind)?;
            if size > limit {
                return Err(RecordErrorKind::LongLine(limit));
            }
            let line = bytes.strip_prefix("\u{feff}".as_bytes());
            let line = line.unwrap_or(&bytes).trim_ascii();
            let has_newline = bytes.ends_with(b"\n");
            self.is_torn = !has_newline && is_cut_short(line);
            if size == 0 || self.is_torn {
                return Ok(None);
            }
            (self.length, self.has_newline) = (self.length + size, has_newline);
            match str::from_utf8(line) {
                Ok("") => {}
                Ok(text) if !text.contains('\0') => return Ok(Some(text.to_owned())),
                _ => return Err(RecordErrorKind::NotText),
            }
        }
    }
}

/// Whether a write that was stopped could have left this. Any other damage is not ours to drop.
fn is_cut_short(line: &[u8]) -> bool {
    // After a power cut, a file may end in zeros where the data never arrived.
    let last = line.iter().rposition(|&byte| byte != 0);
    let parsed = serde_json::from_slice::<IgnoredAny>(&line[..last.map_or(0, |last| last + 1)]);
    !line.is_empty() && parsed.is_err_and(|error| error.is_eof())
}

/// Checks the size of a file before it is read.
///
/// # Errors
///
/// If it is larger than any record that is read.
pub fn check_size(bytes: u64) -> Result<(), RecordError> {
    let (line, kind) = (None, RecordErrorKind::TooLarge);
    (bytes <= SIZE_LIMIT)
        .then_some(())
        .ok_or(RecordError { line, kind })
}
