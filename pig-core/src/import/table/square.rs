//! Hold values with no labels: a row for each own score from 0, and a column for each opponent's.

use std::collections::HashSet;

use super::direction::Captions;
use super::holds::{Holds, Layout};
use super::label::{End, Label};
use crate::import::sheet::{Header, Row, Sheet};
use crate::text::counted;

/// The first of the rows of numbers that start and end in the same columns.
pub(super) fn start(sheet: &Sheet) -> Option<Header<'_>> {
    sheet.header(|row, next| {
        let is_start = row.filled().count() > 1 && next.is_none_or(|next| are_alike(row, next));
        (is_start && are_alike(row, row)).then(|| row.numbers())
    })
}

/// Whether `row` is a row of numbers in the same columns as `first`.
pub(super) fn are_alike(first: &Row, row: &Row) -> bool {
    (row.start(), row.width()) == (first.start(), first.width())
        && row.number(row.start()).is_some()
        && row.is_mostly_numbers()
}

/// A row's hold values, with `None` for an empty cell.
type Values = Vec<Option<u32>>;

/// Reads the square that `start` is the first row of. One with labels on both edges is refused.
pub(super) fn read(start: &Header<'_>) -> Result<Holds, String> {
    let (mut rows, height) = values(start)?;
    let width = rows[0].len();
    let side = |rows: &[Values]| rows.iter().map(|row| row[0]).collect::<Values>();
    // Pandas may have numbered only the columns, or only the rows.
    if height == width + 1 && counts(&rows[0]) {
        rows.remove(0);
    } else if height + 1 == width && height > 1 && counts(&side(&rows)) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    } else if height == 1 && are_labels(&rows[0]) {
        let line = start.line();
        return Err(format!(
            "line {line}: there are no rows below these scores; add some"
        ));
    } else if height != width || are_labels(&rows[0][1..]) && are_labels(&side(&rows[1..])) {
        let (line, rows) = (start.line(), counted(height as u64, "row"));
        return Err(format!(
            "line {line}: {rows} of {width} numbers with no header are neither a square nor a \
             grid whose labels start at 0; name the columns, as in score,opponent,hold"
        ));
    }

    let mut holds = Holds::new(Layout::Square);
    holds.direction = Captions::in_titles(start).direction(start)?;
    for (score, row) in (0..).zip(&rows) {
        let label = Label::new(score, End::At(score));
        holds.side.add(&label, start.row(), 0)?;
        holds.top.add(&label, start.row(), 0)?;
        for (opponent, hold) in row.iter().enumerate() {
            if let Some(hold) = *hold {
                holds.set(score as usize, opponent, hold);
            }
        }
    }
    Ok(holds)
}

/// As many rows from `start` on as a square could have, and how many there are.
fn values(start: &Header<'_>) -> Result<(Vec<Values>, usize), String> {
    let columns = start.row().start()..start.row().width();
    let read = |row: &Row| -> Result<Values, String> {
        if let Some(stray) = row.filled().find(|column| !columns.contains(column)) {
            return Err(row.unheaded(stray));
        }
        // Between spaces, there is no telling which value is missing.
        let is_gap = |column| row.cell(column).is_empty() && start.separator() != ' ';
        let value = |column| {
            (!is_gap(column))
                .then(|| row.whole_number(column))
                .transpose()
        };
        columns.clone().map(value).collect()
    };
    let (mut rows, mut height) = (vec![read(start.row())?], 1);
    start.rows().each(|row| {
        let values = read(row)?;
        height += 1;
        if height <= columns.len() + 1 {
            rows.push(values);
        }
        Ok(())
    })?;
    Ok((rows, height))
}

fn counts(values: &[Option<u32>]) -> bool {
    values
        .iter()
        .zip(0..)
        .all(|(&value, count)| value == Some(count))
}

/// Whether these could label an edge of a grid.
fn are_labels(values: &[Option<u32>]) -> bool {
    let mut seen = HashSet::new();
    values.iter().flatten().all(|&value| seen.insert(value)) && seen.contains(&0)
}

/// Whether `row` could be the labels of a grid, and not only values among which is a 0.
pub(super) fn could_label(row: &Row) -> bool {
    let values = row.filled().skip(1).map(|at| row.whole_number(at).ok());
    are_labels(&values.collect::<Values>())
}
