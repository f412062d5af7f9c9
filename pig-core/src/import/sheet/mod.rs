//! CSV files as people save them. Tables, rosters and rules files are all read through here.

mod header;
mod heading;
mod row;
mod rows;

use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use self::header::Header;
pub(crate) use self::heading::{Heading, plain};
pub(crate) use self::row::{Place, Row, is_grouped, whole_number};
pub(crate) use self::rows::NOTE;
use self::rows::Rows;
use super::text::{self, Text};
use crate::{Error, Result};

/// In order of preference: a comma may also be a decimal comma, or part of a strategy.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// A header is looked for in this many rows, not counting empty ones.
const TITLE_ROWS: usize = 50;

/// A file's text, whose separator and header are yet to be found.
#[derive(Debug)]
pub(crate) struct Sheet {
    path: PathBuf,
    content: Text,
}

impl Sheet {
    /// Reads a file of at most `limit` bytes.
    pub(crate) fn read(path: &Path, limit: u64) -> Result<Self> {
        let content = text::read(path, limit, "CSV UTF-8");
        Ok(Self {
            path: path.to_owned(),
            content: content.map_err(|problem| Error::file(path, &problem))?,
        })
    }

    /// Takes text as if it were the file `name`.
    pub(crate) fn from_text(name: &str, text: &str, limit: u64) -> Result<Self> {
        text::check_size(text.len() as u64, limit)
            .map_err(|problem| Error::file(name, &problem))?;
        let text = text.trim_start_matches('\u{FEFF}').to_owned();
        Ok(Self {
            path: name.into(),
            content: Text { text, note: None },
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn text(&self) -> &str {
        &self.content.text
    }

    pub(crate) fn refusal(&self, problem: &str) -> Error {
        Error::file(&self.path, problem)
    }

    /// A reader's notes and any on the encoding, each with the file's name.
    pub(crate) fn notes(&self, notes: Vec<String>) -> Vec<String> {
        let all = notes.iter().chain(&self.content.note);
        all.map(|note| format!("{}: {note}", self.path.display()))
            .collect()
    }

    /// The rows that could be the header, the likeliest first. Each comes with its separator.
    ///
    /// `fit` says how well a row would do, if at all, given the row below it. The separators are
    /// ranked by their first row that fits.
    pub(crate) fn headers(
        &self,
        fit: impl Fn(&Row, Option<&Row>) -> Option<usize>,
    ) -> Vec<Header<'_>> {
        let offer = |separator| {
            let text = &self.content.text;
            let mut rows = Rows::new(text, separator);
            let top = std::iter::from_fn(|| rows.next_row().ok()?.cloned());
            let top: Rc<[Row]> = top.take(TITLE_ROWS + 1).collect();
            let fitting = (0..top.len().min(TITLE_ROWS)).filter_map(|index| {
                let (row, next) = (&top[index], top.get(index + 1));
                // Any sentence has spaces, so they separate only the columns of numbers.
                let below = next.unwrap_or(row);
                let is_sentence = separator == b' '
                    && !(below.is_mostly_numbers() && below.width() == row.width());
                let fit = fit(row, next).filter(|_| !is_sentence)?;
                Some((fit, Header::new(text, separator, Rc::clone(&top), index)))
            });
            fitting.collect::<Vec<_>>()
        };
        let mut offers = SEPARATORS.map(offer);
        offers.sort_by_key(|offer| std::cmp::Reverse(offer.first().map(|(fit, _)| *fit)));
        let all = offers.into_iter().flatten().chain(offer(b' '));
        all.map(|(_, header)| header).collect()
    }

    /// The first of [`headers`](Self::headers).
    pub(crate) fn header(
        &self,
        fit: impl Fn(&Row, Option<&Row>) -> Option<usize>,
    ) -> Option<Header<'_>> {
        self.headers(fit).into_iter().next()
    }

    /// The row that has a heading from each group, or else from all but one.
    pub(crate) fn headed(&self, groups: &[&[Heading]]) -> Option<Header<'_>> {
        let having = |least| {
            self.header(|row, _| {
                let has = |group: &&&[Heading]| group.iter().any(|heading| heading.is_in(row));
                Some(groups.iter().filter(has).count()).filter(|&found| found >= least)
            })
        };
        having(groups.len()).or_else(|| having(groups.len() - 1))
    }
}
