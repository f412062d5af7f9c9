//! A grid of hold values, with one player's scores across the top and the other's down the side.

use std::collections::BTreeSet;

use super::axis::Whose;
use super::direction::Captions;
use super::holds::{Holds, Layout};
use super::label::Label;
use super::square;
use crate::import::sheet::{Header, Row, Sheet};

/// The rows that could be a grid's labels, the likeliest first. A 0 tells them from most titles.
pub(super) fn headers(sheet: &Sheet) -> Vec<Header<'_>> {
    let mut found = sheet.headers(|row, _| bare_zero(row).map(|_| count(row)));
    found.extend(sheet.headers(|row, next| {
        let has_side = (0..zero(row)?).any(|at| next.is_some_and(|next| is_label(next, at)));
        (has_side && bare_zero(row).is_none()).then(|| count(row))
    }));
    // A row of values may have a 0 too. Only the first such row can have numbers for a title.
    let first = found.first().map(Header::line);
    found.retain(|header| {
        let (row, titles) = (header.row(), header.titles());
        let follows_numbers = titles
            .last()
            .is_some_and(|above| square::are_alike(above, row));
        !titles.iter().any(|title| plainly_labels(title, row))
            && (Some(header.line()) == first || !follows_numbers)
    });
    found
}

/// Whether `row` is a row of values under `top`, whose corner or labels show that it is no title.
fn plainly_labels(top: &Row, row: &Row) -> bool {
    let (side, columns) = (row.start(), Vec::from_iter(labels(top)));
    let names_a_player = |text: &str| Whose::named(text).is_some();
    let is_plain = top.cell(side).is_empty()
        || top.cell(side).split(['\\', '/']).any(names_a_player)
        || (columns.first())
            .is_some_and(|&at| Label::read(top, at).is_ok_and(|label| names_a_player(&label.word)));
    is_plain && is_label(row, side) && row.filled().skip(1).eq(columns)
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
        let (_, is_new) = holds.top.add(&Label::of_score(top, column)?, top, column)?;
        if !is_new {
            return Err(top.complaint(column, "labels a second column; keep one of them"));
        }
    }
    let first = columns.first().copied().unwrap_or(1);
    let mut captions = Captions::around(header, first)?;
    let (mut side, mut beside) = (None, BTreeSet::new());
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
        let label = Label::of_score(row, side)?;
        captions.take(&label.word, true);
        let words = row.filled().take_while(|&at| at < side);
        beside.extend(words.map(|at| row.cell(at).to_owned()));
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
    // Several texts beside the labels are remarks on their rows, and one alone is a caption.
    if let (Some(caption), 1) = (beside.first(), beside.len()) {
        captions.take(caption, true);
    }
    holds.direction = captions.direction(header)?;
    holds.checked()
}
