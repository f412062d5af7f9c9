//! Columns that are found by their headings.

use super::{Header, Row, Sheet};

/// The names that a column goes by, the usual one first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading(pub(crate) &'static [&'static str]);

impl Heading {
    pub(crate) fn is(self, text: &str) -> bool {
        self.0.iter().any(|name| letters(name).eq(letters(text)))
    }

    /// Its columns in `row`. Where the usual name is there, the others head mere extra columns.
    fn columns(self, row: &Row) -> Vec<usize> {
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

impl Sheet {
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

impl Header<'_> {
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
}
