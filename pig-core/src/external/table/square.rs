//! Hold values with no labels: a row for each own score from 0, and a column for each opponent's.

use std::collections::BTreeSet;

use super::holds::{Holds, Layout};
use super::label::{End, Label};
use crate::external::sheet::{Header, Row, Sheet};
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

/// Reads the square that `start` is the first row of. One with labels on both edges is refused.
pub(super) fn read(start: &Header<'_>) -> Result<Holds, String> {
    let first = start.row();
    let columns = first.start()..first.width();
    let numbers = |row: &Row| -> Result<Vec<u32>, String> {
        row.check_width(columns.end)?;
        if row.start() < columns.start {
            return Err(row.unheaded(row.start()));
        }
        columns.clone().map(|at| row.whole_number(at)).collect()
    };
    let mut rows = vec![numbers(first)?];
    let mut height = 1;
    start.rows().each(|row| {
        let numbers = numbers(row)?;
        height += 1;
        if height <= columns.len() + 1 {
            rows.push(numbers);
        }
        Ok(())
    })?;

    // Pandas may have numbered the columns alone, or the rows.
    let counts = |numbers: Vec<u32>| numbers.into_iter().zip(0..).all(|(a, b)| a == b);
    let side = |rows: &[Vec<u32>]| rows.iter().map(|row| row[0]).collect::<Vec<_>>();
    if height == columns.len() + 1 && counts(rows[0].clone()) {
        rows.remove(0);
    } else if height + 1 == columns.len() && height > 1 && counts(side(&rows)) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    } else if height != columns.len() || are_labels(&rows[0][1..]) && are_labels(&side(&rows[1..]))
    {
        let (line, rows, width) = (start.line(), counted(height as u64, "row"), columns.len());
        return Err(format!(
            "line {line}: {rows} of {width} numbers with no header are neither a square nor a \
             grid whose labels start at 0; name the columns, as in score,opponent,hold"
        ));
    }

    let mut holds = Holds::new(Layout::Square);
    for (score, row) in (0..).zip(&rows) {
        let label = Label::new(score, End::At(score));
        holds.side.add(&label, first, 0)?;
        holds.top.add(&label, first, 0)?;
        for (opponent, &hold) in row.iter().enumerate() {
            holds.set(score as usize, opponent, hold);
        }
    }
    Ok(holds)
}

fn are_labels(numbers: &[u32]) -> bool {
    let distinct: BTreeSet<_> = numbers.iter().collect();
    distinct.len() == numbers.len() && distinct.contains(&0)
}
