//! The row at which a table starts.

use std::rc::Rc;

use super::heading::Heading;
use super::row::Row;
use super::rows::Rows;
use crate::text::{counted, excerpt};

#[derive(Clone, Debug)]
pub(crate) struct Header<'a> {
    text: &'a str,
    separator: u8,
    /// The sheet's first rows, among which it is at `index`.
    top: Rc<[Row]>,
    index: usize,
}

impl<'a> Header<'a> {
    pub(super) fn new(text: &'a str, separator: u8, top: Rc<[Row]>, index: usize) -> Self {
        Self {
            text,
            separator,
            top,
            index,
        }
    }

    pub(crate) fn row(&self) -> &Row {
        &self.top[self.index]
    }

    pub(crate) fn line(&self) -> usize {
        self.row().place().line
    }

    /// The rows above it.
    pub(crate) fn titles(&self) -> &[Row] {
        &self.top[..self.index]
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

    /// The column with this heading, if there is one.
    pub(crate) fn find(&self, heading: Heading) -> Result<Option<usize>, String> {
        match heading.columns(self.row())[..] {
            [] => Ok(None),
            [column] => Ok(Some(column)),
            [_, again, ..] => {
                let problem = "heads a second column; rename one of them";
                Err(self.row().complaint(again, problem))
            }
        }
    }

    /// The column with this heading. `needs` says what the whole header should be.
    pub(crate) fn require(&self, heading: Heading, needs: &str) -> Result<usize, String> {
        self.find(heading)?.ok_or_else(|| {
            let (line, name) = (self.line(), heading.0[0]);
            format!("line {line}: there is no column `{name}`; {needs}")
        })
    }

    /// Whether `row` has this header again in these columns, as files that were joined do.
    pub(crate) fn is_repeated(&self, row: &Row, columns: [usize; 2]) -> bool {
        let header = self.row();
        columns.iter().all(|&at| row.cell(at) == header.cell(at))
    }

    /// A note on the rows above it, if there are any.
    pub(crate) fn note_on_titles(&self) -> Option<String> {
        let (line, rows) = (self.line(), counted(self.index as u64, "row"));
        (self.index > 0).then(|| format!("it starts on line {line}, below a title of {rows}"))
    }

    /// A note on the columns that are not among `used`, if there are any.
    pub(crate) fn note_on_ignored(&self, used: &[usize]) -> Option<String> {
        let (row, first) = (self.row(), self.next()?);
        let name = |column| match row.cell(column) {
            _ if used.contains(&column) => None,
            "" if first.cell(column).is_empty() => None,
            "" => Some(format!("the one at {}", first.place().cell(column))),
            heading => Some(format!("`{}`", excerpt(heading))),
        };
        let names: Vec<_> = (0..row.width()).filter_map(name).collect();
        let columns = counted(names.len() as u64, "column");
        (!names.is_empty()).then(|| format!("ignored {columns}: {}", names.join(", ")))
    }
}
