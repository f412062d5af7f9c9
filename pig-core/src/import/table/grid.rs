//! A grid of hold values, with one player's scores across the top and the other's down the side.

use super::direction::Captions;
use super::holds::{Holds, Layout};
use super::label::Label;
use crate::import::sheet::{Header, Row, Sheet};

/// The row of labels. Its 0 tells it from a title with a number in it.
pub(super) fn header(sheet: &Sheet) -> Option<Header<'_>> {
    let bare = sheet.header(|row, _| bare_zero(row).map(|_| count(row)));
    let worded = sheet.header(|row, next| {
        let has_side = (0..zero(row)?).any(|at| next.is_some_and(|next| is_label(next, at)));
        has_side.then(|| count(row))
    });
    // A title may end in `round 0`, and a row of values may have a 0. Only the second is in a grid.
    let is_in = |worded: &Header<'_>, bare: &Header<'_>| {
        let row = bare.row();
        worded.line() < bare.line()
            && count(worded.row()) > 1
            && row.width() <= worded.row().width()
            && labels(worded.row())
                .next()
                .is_some_and(|first| (0..first).any(|at| is_label(row, at)))
    };
    let worded = worded.filter(|worded| bare.as_ref().is_none_or(|bare| is_in(worded, bare)));
    worded.or(bare)
}

/// The first row that has any label, for a grid that lacks its 0.
pub(super) fn loose_header(sheet: &Sheet) -> Option<Header<'_>> {
    sheet.header(|row, _| labels(row).next().map(|_| count(row)))
}

pub(super) fn is_label(row: &Row, column: usize) -> bool {
    Label::read(row, column).is_ok()
}

/// How many labels a row has after its corner.
pub(super) fn count(row: &Row) -> usize {
    labels(row).filter(|&column| is_label(row, column)).count()
}

fn bare_zero(row: &Row) -> Option<usize> {
    row.filled()
        .find(|&at| at > 0 && row.whole_number(at) == Ok(0))
}

/// The column of the band that starts at 0.
fn zero(row: &Row) -> Option<usize> {
    let is_zero = |at| Label::read(row, at).is_ok_and(|label| label.start == 0);
    bare_zero(row).or_else(|| row.filled().find(|&at| at > 0 && is_zero(at)))
}

/// The columns of a header's labels. They start after the corner and any captions, which may have
/// a number in them, but not after the word that the labels have.
fn labels(row: &Row) -> impl Iterator<Item = usize> {
    let word = |column| Label::read(row, column).ok().map(|label| label.word);
    let usual = word(zero(row).unwrap_or(row.width().saturating_sub(1)));
    let is_first = move |column| {
        row.numeral(column)
            .starts_with(|c: char| c.is_ascii_digit())
            || word(column).is_some_and(|word| word.is_empty() || usual.as_ref() == Some(&word))
    };
    row.filled()
        .skip_while(move |&column| column == 0 || !is_first(column))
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
            if row.width() <= first && captions.take(row.cell(row.start()), true) {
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
            captions.take(caption, true);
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
