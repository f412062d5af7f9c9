//! CSV files as people save them. Tables, rosters and rules files are all read through here.

mod heading;
mod row;
mod rows;
mod text;

use std::path::{Path, PathBuf};

pub(crate) use self::heading::{Heading, plain};
pub(crate) use self::row::{Place, Row, is_grouped, whole_number};
pub(crate) use self::rows::Rows;
use crate::Error;
use crate::external::Loader;
use crate::text::printable;

/// In order of preference: a comma may also be a decimal comma, or part of a strategy.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// A header is looked for in this many rows, not counting empty ones.
const TITLE_ROWS: usize = 50;

/// Follows the refusal of a row that may be no part of the table.
pub(crate) const NOTE: &str =
    "; if this row is a note or a total, move it above the header or delete it";

/// A file's text, whose separator and header are yet to be found.
#[derive(Debug)]
pub(crate) struct Sheet {
    path: PathBuf,
    text: String,
    guessed_encoding: Option<&'static str>,
}

impl Sheet {
    /// Reads a file of at most `limit` bytes.
    pub(crate) fn read(path: &Path, limit: u64) -> Result<Self, Error> {
        let (text, guessed_encoding) =
            text::read(path, limit).map_err(|problem| refusal(path, &problem))?;
        Ok(Self {
            path: path.to_owned(),
            text,
            guessed_encoding,
        })
    }

    /// Takes text as if it were the file `name`.
    pub(crate) fn from_text(name: &str, text: &str, limit: u64) -> Result<Self, Error> {
        let path = PathBuf::from(name);
        text::check_size(text.len() as u64, limit).map_err(|problem| refusal(&path, &problem))?;
        Ok(Self {
            path,
            text: text.trim_start_matches('\u{FEFF}').to_owned(),
            guessed_encoding: None,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn refusal(&self, problem: &str) -> Error {
        refusal(&self.path, problem)
    }

    /// What to tell the user if the encoding had to be guessed.
    pub(crate) fn guess(&self) -> Option<String> {
        let (encoding, fix) = (self.guessed_encoding?, text::SAVE_AS);
        Some(format!(
            "it is not UTF-8, and was taken for {encoding}; if letters look wrong, {fix}"
        ))
    }

    /// Finds the header, and with it the separator.
    ///
    /// `fit` says how well a row would do as a header, if at all, given the row below it. Each
    /// separator offers its first row that fits, and the best of those is taken.
    pub(crate) fn header(
        &self,
        fit: impl Fn(&Row, Option<&Row>) -> Option<usize>,
    ) -> Option<Header<'_>> {
        let offer = |separator| {
            let mut rows = Rows::new(&self.text, separator);
            let top = std::iter::from_fn(|| rows.next_row().ok()?.cloned());
            let top: Vec<Row> = top.take(TITLE_ROWS + 1).collect();
            let (index, fit) = (0..top.len().min(TITLE_ROWS)).find_map(|index| {
                let (row, next) = (&top[index], top.get(index + 1));
                // Any sentence has spaces, so they separate only the columns of numbers.
                let below = next.unwrap_or(row);
                let is_sentence = separator == b' '
                    && !(below.is_mostly_numbers() && below.width() == row.width());
                Some((index, fit(row, next).filter(|_| !is_sentence)?))
            })?;
            let header = Header {
                text: &self.text,
                separator,
                top,
                index,
            };
            Some((fit, header))
        };
        let offers = SEPARATORS.into_iter().rev().filter_map(offer);
        let best = offers.max_by_key(|offer| offer.0).or_else(|| offer(b' '));
        best.map(|(_, header)| header)
    }
}

impl Loader {
    /// Reads a file of at most `limit` bytes, with a note if its encoding had to be guessed.
    pub(crate) fn sheet(&self, path: &Path, limit: u64) -> Result<Sheet, Error> {
        let sheet = Sheet::read(path, limit)?;
        if let Some(guess) = sheet.guess() {
            self.note(&format!("{}: {guess}", path.display()));
        }
        Ok(sheet)
    }
}

/// The row at which a table starts.
#[derive(Debug)]
pub(crate) struct Header<'a> {
    text: &'a str,
    separator: u8,
    /// The sheet's first rows, among which it is at `index`.
    top: Vec<Row>,
    index: usize,
}

impl<'a> Header<'a> {
    pub(crate) fn row(&self) -> &Row {
        &self.top[self.index]
    }

    pub(crate) fn line(&self) -> usize {
        self.row().place().line
    }

    pub(crate) fn above(&self) -> Option<&Row> {
        self.top[..self.index].last()
    }

    pub(crate) fn next(&self) -> Option<&Row> {
        self.top.get(self.index + 1)
    }

    /// The same table, starting a row earlier if it can.
    pub(crate) fn moved_up(self) -> Self {
        let index = self.index.saturating_sub(1);
        Self { index, ..self }
    }

    pub(crate) fn separator(&self) -> char {
        self.separator.into()
    }

    /// The rows below it.
    pub(crate) fn rows(&self) -> Rows<'a> {
        let mut rows = Rows::new(self.text, self.separator);
        for _ in 0..=self.index {
            // These were read without fault when the header was found.
            let _ = rows.next_row();
        }
        rows
    }
}

/// The error for a file with this problem.
pub(crate) fn refusal(path: &Path, problem: &str) -> Error {
    Error::File {
        path: path.to_owned(),
        problem: printable(problem),
    }
}
