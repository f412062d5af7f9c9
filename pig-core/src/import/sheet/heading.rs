//! Columns that are found by their headings.

use super::row::Row;

/// The names that a column goes by, the usual one first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading(pub(crate) &'static [&'static str]);

impl Heading {
    pub(crate) fn is(self, text: &str) -> bool {
        self.0.iter().any(|name| letters(name).eq(letters(text)))
    }

    /// Its columns in `row`. Where the usual name is there, the others head mere extra columns.
    pub(super) fn columns(self, row: &Row) -> Vec<usize> {
        let matching = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let columns = row.filled();
            columns.filter(|&at| is_match(row.cell(at))).collect()
        };
        // NumPy writes its header as a comment.
        let usual = matching(&|cell| {
            cell.trim_start_matches(['#', ' '])
                .eq_ignore_ascii_case(self.0[0])
        });
        if usual.is_empty() {
            matching(&|cell| self.is(cell))
        } else {
            usual
        }
    }

    pub(crate) fn is_usual_in(self, row: &Row) -> bool {
        row.filled()
            .any(|at| row.cell(at).eq_ignore_ascii_case(self.0[0]))
    }

    pub(crate) fn is_in(self, row: &Row) -> bool {
        !self.columns(row).is_empty()
    }
}

/// `text` without case, spaces or punctuation.
pub(crate) fn plain(text: &str) -> String {
    letters(text).collect()
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let kept = text.chars().filter(|symbol| symbol.is_alphanumeric());
    kept.flat_map(char::to_lowercase)
}
