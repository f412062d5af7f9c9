//! A grid of hold values: opponent scores across the top, own scores down the side.

use std::collections::BTreeMap;

use crate::Situation;
use crate::external::sheet::{Place, Row, Rows, Sheet};

#[derive(Debug)]
pub(super) struct Grid {
    /// The column of each band of opponent scores, by where the band starts.
    columns: BTreeMap<u32, usize>,
    /// The row of each band of own scores, by where the band starts.
    rows: BTreeMap<u32, Band>,
}

#[derive(Debug)]
struct Band {
    /// A hold value for each column up to the row's last, or `None` for an empty cell.
    holds: Vec<Option<u32>>,
    place: Place,
}

/// The row of opponent scores. Its 0 tells it from a title with a number in it.
pub(super) fn header(sheet: &Sheet) -> Option<(Row, Rows<'_>)> {
    let numbers = |row: &Row| {
        labels(row)
            .filter(|&column| row.whole_number(column).is_ok())
            .count()
    };
    let has_zero = |row: &Row| labels(row).any(|column| row.whole_number(column) == Ok(0));
    sheet
        .header(|row| has_zero(row).then(|| numbers(row)))
        .or_else(|| sheet.header(|row| labels(row).next().map(|_| numbers(row))))
}

/// The columns of a header's labels. They start after the corner and any captions.
fn labels(row: &Row) -> impl Iterator<Item = usize> {
    let is_label = |column| {
        row.whole_number(column).is_ok()
            || row.cell(column).starts_with(|c: char| c.is_ascii_digit())
    };
    row.filled()
        .skip_while(move |&column| column == 0 || !is_label(column))
}

impl Grid {
    pub(super) fn read(header: &Row, mut below: Rows<'_>) -> Result<Self, String> {
        let mut columns = BTreeMap::new();
        for column in labels(header) {
            if columns
                .insert(header.whole_number(column)?, column)
                .is_some()
            {
                return Err(header.complaint(column, "labels a second column; keep one of them"));
            }
        }
        let first = labels(header).next().unwrap_or(1);
        let mut side = None;
        let mut rows = BTreeMap::new();
        while let Some(row) = below.next_row()? {
            if !columns.contains_key(&0) {
                // A mistyped first label passes for a caption, until a row shows where it is.
                header.whole_number(row.filled().next().map_or(first, |side| side + 1))?;
            }
            // Own scores are in the nearest column to the left that is not a mere spacer.
            let side = *side
                .get_or_insert_with(|| row.filled().rfind(|&column| column < first).unwrap_or(0));
            let start = row.whole_number(side)?;
            let holds = (0..row.width()).map(|column| match row.cell(column) {
                cell if cell.is_empty() || column <= side => Ok(None),
                _ if column < first || header.cell(column).is_empty() => Err(row.unheaded(column)),
                _ => row.whole_number(column).map(Some),
            });
            let band = Band {
                holds: holds.collect::<Result<_, _>>()?,
                place: row.place(),
            };
            if let Some(earlier) = rows.insert(start, band) {
                let problem = format!(
                    "also labels line {}; keep one of the rows",
                    earlier.place.line
                );
                return Err(row.complaint(side, &problem));
            }
        }
        if rows.is_empty() {
            let line = header.place().line;
            return Err(format!(
                "line {line}: there are no rows below these opponent scores; add some"
            ));
        }
        Ok(Self { columns, rows })
    }

    /// The decision, or how to make the grid cover the situation.
    pub(super) fn is_rolling(&self, situation: &Situation) -> Result<bool, String> {
        let band = band_of(&self.rows, situation.score()).ok_or("start the rows at score 0")?;
        let column = band_of(&self.columns, situation.opponent());
        let column = *column.ok_or("start the columns at opponent score 0")?;
        match band.holds.get(column) {
            Some(&Some(hold)) => Ok(situation.turn() < hold),
            _ => Err(format!("fill in {}", band.place.cell(column))),
        }
    }
}

fn band_of<T>(bands: &BTreeMap<u32, T>, score: u32) -> Option<&T> {
    bands.range(..=score).next_back().map(|(_, band)| band)
}
