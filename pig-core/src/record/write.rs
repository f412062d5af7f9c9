//! Writing a record, whole or as the game goes.

use std::io::{self, Write};
use std::mem;

use super::limits::HEADER_LIMIT;
use super::{Record, header, moves};
use crate::Event;
use crate::session::{History, Lineup};

/// Adds moves to a record, each in one write, so that it is whole whenever the program dies.
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    /// What the last line lacks.
    owed: &'static str,
}

impl<W: Write> Writer<W> {
    /// Starts a record with its header.
    ///
    /// # Errors
    ///
    /// If the header would be too long to read back, or `output` fails.
    pub fn new(mut output: W, lineup: &Lineup) -> io::Result<Self> {
        let line = header::write(lineup, false);
        if line.len() as u64 > HEADER_LIMIT {
            let limit = HEADER_LIMIT >> 20;
            let cause = format!(
                "the game does not fit in a record's first line of {limit} MiB; shorten its names"
            );
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        output.write_all(line.as_bytes())?;
        Ok(Self { output, owed: "" })
    }

    /// Goes on with `record`. `output` must follow its first [`length`](Record::length) bytes.
    pub fn resume(output: W, record: &Record) -> Self {
        let owed = if record.has_newline { "" } else { "\n" };
        Self { output, owed }
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn write(&mut self, event: &Event) -> io::Result<()> {
        let line = format!("{}{}", mem::take(&mut self.owed), moves::write(event));
        self.output.write_all(line.as_bytes())
    }
}

/// The whole record of a game.
pub fn to_string(history: &History) -> String {
    let mut changes = history.changes().iter().peekable();
    let mut text = header::write(history.first_lineup(), changes.peek().is_some());
    for step in 0..=history.events().len() {
        while let Some(change) = changes.next_if(|change| change.step == step) {
            text += &moves::write_change(change);
        }
        text.extend(history.events().get(step).map(moves::write));
    }
    text
}
