//! CSV files as people save them. Tables and rosters are both read through here.

mod row;
mod text;

use std::path::Path;

pub(super) use self::row::{Place, Row};
use crate::Error;
use crate::text::printable;

/// In order of preference: a comma may also be a decimal comma, or part of a strategy.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// A header is looked for in this many rows, not counting empty ones.
const TITLE_ROWS: usize = 50;

/// A file's text, whose separator and header are yet to be found.
#[derive(Debug)]
pub(super) struct Sheet(String);

impl Sheet {
    pub(super) fn read(path: &Path, limit: u64) -> Result<Self, String> {
        text::read(path, limit).map(Self)
    }

    /// Finds the header, and with it the separator, and returns it with the rows below.
    ///
    /// `fit` says how well a row would do as a header, if at all. Each separator offers its first
    /// row that fits, and the best of those is taken.
    pub(super) fn header(&self, fit: impl Fn(&Row) -> Option<usize>) -> Option<(Row, Rows<'_>)> {
        let offer = |separator| {
            let mut rows = Rows::new(&self.0, separator);
            for _ in 0..TITLE_ROWS {
                let row = rows.next_row().ok()??;
                if let Some(fit) = fit(row) {
                    return Some((fit, row.clone(), rows));
                }
            }
            None
        };
        let best = SEPARATORS
            .into_iter()
            .rev()
            .filter_map(offer)
            .max_by_key(|offer| offer.0);
        best.map(|(_, header, rows)| (header, rows))
    }

    /// Finds the columns with these headings, or `None` if every row lacks more than one.
    pub(super) fn columns<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<Option<Columns<'_, N>>, String> {
        let having = |least| {
            self.header(move |row| {
                let found = names
                    .iter()
                    .filter(|name| headed(row, name).next().is_some())
                    .count();
                (found >= least).then_some(found)
            })
        };
        let Some((header, rows)) = having(N).or_else(|| having(N - 1)) else {
            return Ok(None);
        };
        let mut places = [0; N];
        for (place, name) in places.iter_mut().zip(names) {
            let mut found = headed(&header, name);
            *place = found.next().ok_or_else(|| {
                let (line, all) = (header.place.line, names.join(", "));
                format!("line {line}: there is no column `{name}`; the header needs {all}")
            })?;
            if let Some(again) = found.next() {
                return Err(header.complaint(again, "heads a second column; rename one of them"));
            }
        }
        Ok(Some(Columns {
            places,
            header,
            rows,
        }))
    }
}

fn headed(row: &Row, name: &str) -> impl Iterator<Item = usize> {
    // NumPy writes its header as a comment.
    let heading = |column| row.cell(column).trim_start_matches(['#', ' ']);
    row.filled()
        .filter(move |&column| heading(column).eq_ignore_ascii_case(name))
}

/// Named columns and the rows below them.
#[derive(Debug)]
pub(super) struct Columns<'a, const N: usize> {
    pub(super) places: [usize; N],
    pub(super) header: Row,
    pub(super) rows: Rows<'a>,
}

/// The rows that have something in them. Each is lent in turn, as a list can have millions.
#[derive(Debug)]
pub(super) struct Rows<'a> {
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
    fn new(text: &'a str, separator: u8) -> Self {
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

    pub(super) fn separator(&self) -> char {
        self.separator.into()
    }

    pub(super) fn next_row(&mut self) -> Result<Option<&Row>, String> {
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
            if self.row.filled().next().is_some() {
                return Ok(Some(&self.row));
            }
        }
    }
}

/// Counts LF, CRLF and a lone CR as one each.
fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&index: &usize| match bytes[index] {
        b'\r' => bytes.get(index + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    (0..bytes.len()).filter(ends_line).count()
}

/// The error for a file with this problem.
pub(super) fn refusal(path: &Path, problem: &str) -> Error {
    Error::File {
        path: path.to_owned(),
        problem: printable(problem),
    }
}
