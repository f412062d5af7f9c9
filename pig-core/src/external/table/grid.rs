//! A grid of hold values, with one player's scores across the top and the other's down the side.

use super::direction::Captions;
use super::holds::{Holds, Layout};
use super::label::Label;
use crate::external::sheet::{Header, Row, Sheet};

/// The row of labels. Its 0 tells it from a title with a number in it.
pub(super) fn header(sheet: &Sheet) -> Option<Header<'_>> {
    sheet.header(|row, next| {
        let zero = zero(row)?;
        // A title may end in `round 0` too, but the row below a title is not a row of values.
        let has_values = |next: &Row| (0..zero).any(|at| Label::read(next, at).is_ok());
        (row.whole_number(zero).is_ok() || next.is_some_and(has_values)).then(|| count(row))
    })
}

/// The first row that has any label, for a grid that lacks its 0.
pub(super) fn loose_header(sheet: &Sheet) -> Option<Header<'_>> {
    sheet.header(|row, _| labels(row).next().map(|_| count(row)))
}

/// How many labels a row has after its corner.
pub(super) fn count(row: &Row) -> usize {
    labels(row)
        .filter_map(|at| Label::read(row, at).ok())
        .count()
}

/// The column of the label 0, and of a bare 0 if there is one.
fn zero(row: &Row) -> Option<usize> {
    let columns = || row.filled().filter(|&column| column > 0);
    let bare = columns().find(|&at| row.whole_number(at) == Ok(0));
    bare.or_else(|| columns().find(|&at| Label::read(row, at).is_ok_and(|label| label.start == 0)))
}

/// The columns of a header's labels. They start after the corner and any captions, which may have
/// a number in them, but not after the word that the labels have.
fn labels(row: &Row) -> impl Iterator<Item = usize> {
    let word = |column| Label::read(row, column).ok().map(|label| label.word);
    let usual = word(zero(row).unwrap_or(row.width().saturating_sub(1)));
    let is_label = move |column| {
        row.numeral(column)
            .starts_with(|c: char| c.is_ascii_digit())
            || word(column).is_some_and(|word| word.is_empty() || usual.as_ref() == Some(&word))
    };
    row.filled()
        .skip_while(move |&column| column == 0 || !is_label(column))
}

pub(super) fn read(header: &Header<'_>) -> Result<Holds, String> {
    let top = header.row();
    let mut holds = Holds::new(Layout::Grid);
    let columns: Vec<usize> = labels(top).collect();
    for &column in &columns {
        let (_, is_new) = holds.top.add(&Label::read(top, column)?, top, column)?;
        if !is_new {
            return Err(top.complaint(column, "labels a second column; keep one of them"));
        }
    }
    let first = columns.first().copied().unwrap_or(1);
    let mut captions = Captions::around(header, first)?;
    let mut side = None;
    header.rows().each(|row| {
        if side.is_none() {
            // Pandas gives the side's caption a row of its own.
            if row.width() <= first && captions.take_side(row.cell(row.start())) {
                return Ok(());
            }
            if holds.top.of(0).is_none() {
                // A mistyped first label passes for a caption, until a row shows where it is.
                Label::read(top, row.start() + 1)?;
            }
        }
        // The side is the nearest column to the left that is not a mere spacer.
        let side = *side.get_or_insert_with(|| row.filled().rfind(|&at| at < first).unwrap_or(0));
        let label = Label::read(row, side)?;
        for caption in (0..side)
            .map(|at| row.cell(at))
            .chain([label.word.as_str()])
        {
            captions.take_side(caption);
        }
        let (band, is_new) = holds.side.add(&label, row, side)?;
        if !is_new {
            let line = band.place.line;
            let problem = format!("also labels line {line}; keep one of the rows");
            return Err(row.complaint(side, &problem));
        }
        let index = band.index;
        for column in row.filled().filter(|&column| column > side) {
            let across = columns.binary_search(&column);
            let across = across.map_err(|_| row.unheaded(column))?;
            holds.set(index, across, row.whole_number(column)?);
        }
        Ok(())
    })?;
    let line = header.line();
    if side.is_none() {
        return Err(format!(
            "line {line}: there are no rows below these opponent scores; add some"
        ));
    }
    holds.layout = captions.layout().ok_or_else(|| {
        format!(
            "line {line}: the corner, captions and labels disagree on whose scores run down the \
             side; keep only a corner of `score \\ opponent` or `opponent \\ score`"
        )
    })?;
    holds.checked()
}
