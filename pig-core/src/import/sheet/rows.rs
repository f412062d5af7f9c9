//! The rows of a sheet, each with the line that it is on.

use super::row::{Place, Row};
use crate::import::text::line_breaks;

/// Follows the refusal of a row that may be no part of the table.
pub(crate) const NOTE: &str =
    "; if this row is a note or a total, move it above the header or delete it";

/// The rows that have something in them. Each is lent in turn, as a list can have millions.
#[derive(Debug)]
pub(crate) struct Rows<'a> {
    text: &'a str,
    separator: u8,
    reader: csv::Reader<&'a [u8]>,
    row: Row,
    /// How much of the text has had its lines counted.
    counted: usize,
    /// Line breaks inside cells, which start no row.
    inner_breaks: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: u8) -> Self {
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let row = Row {
            place: Place { line: 1, row: 1 },
            ..Row::default()
        };
        Self {
            text,
            separator,
            reader,
            row,
            counted: 0,
            inner_breaks: 0,
        }
    }

    /// Gives each row to `read`, up to the first that it refuses.
    pub(crate) fn each(
        mut self,
        mut read: impl FnMut(&Row) -> Result<(), String>,
    ) -> Result<(), String> {
        while let Some(row) = self.next_row()? {
            if let Err(problem) = read(row) {
                let is_note = row.starts_with_word()
                    && !matches!(self.next_row(), Ok(Some(next)) if next.numbers() > 0);
                return Err(if is_note { problem + NOTE } else { problem });
            }
        }
        Ok(())
    }

    pub(crate) fn next_row(&mut self) -> Result<Option<&Row>, String> {
        loop {
            let from = self.reader.position().byte() as usize;
            if !self
                .reader
                .read_record(&mut self.row.record)
                .map_err(|error| error.to_string())?
            {
                return Ok(None);
            }
            // The reader's own line numbers are off after blank lines and carriage returns.
            let to = self.reader.position().byte() as usize;
            let source = self.text[from..to].trim_start_matches(['\r', '\n']);
            let start = to - source.len();
            self.row.place.line += line_breaks(&self.text[self.counted..start]);
            self.row.place.row = self.row.place.line - self.inner_breaks;
            self.counted = start;

            let inner_breaks = line_breaks(self.row.record.as_slice());
            self.inner_breaks += inner_breaks;
            if inner_breaks > 0 && source.matches('"').count() % 2 == 1 {
                let line = self.row.place.line;
                return Err(format!(
                    "line {line}: a quote is never closed; close or remove it"
                ));
            }
            if self.separator == b' ' {
                // Spaces that line columns up make no empty cells.
                let cells = self.row.record.iter().filter(|cell| !cell.is_empty());
                self.row.record = cells.collect();
            }
            // Text that was copied from Markdown may bring its fences.
            let first = self.row.cell(self.row.start());
            let is_fence = first.starts_with("```") && self.row.filled().count() == 1;
            if !first.is_empty() && !is_fence {
                return Ok(Some(&self.row));
            }
        }
    }
}
