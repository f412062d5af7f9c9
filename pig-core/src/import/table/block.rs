//! A table with no headings, which is a grid or a square.
//!
//! Any row with a 0 in it could pass for a grid's labels. So a row of numbers is never skipped as
//! a title, and neither is a row of headings that are not known.

use std::collections::HashSet;

use super::grid::{self, is_label};
use super::holds::Holds;
use super::shape::SHAPES;
use super::square;
use crate::import::sheet::{Header, Row, Sheet};
use crate::text::excerpt;

pub(super) fn read(sheet: &Sheet, goal: u32) -> Result<Holds, String> {
    let labels = grid::header(sheet);
    let block = square::start(sheet).filter(|block| {
        labels.as_ref().is_none_or(|labels| {
            labels.line() == block.line()
                || labels.line() > block.line() && square::are_alike(block.row(), labels.row())
        })
    });
    let Some(block) = block else {
        let header = labels.or_else(|| grid::loose_header(sheet));
        return grid::read(&header.ok_or_else(|| format!("no header was found; {SHAPES}"))?);
    };
    if has_labels_above(&block) {
        return grid::read(&block.moved_up());
    }

    let labels =
        labels.filter(|labels| labels.line() == block.line() && square::could_label(labels.row()));
    // Above a grid, one or two words are captions.
    let headings = headings_above(&block).filter(|row| {
        let words: HashSet<_> = row.filled().map(|column| row.cell(column)).collect();
        labels.is_none() || words.len() > 2
    });
    match (square::read(&block), headings, labels) {
        (Ok(square), ..) if headings.is_none() || square.side.len() == goal as usize => Ok(square),
        (_, Some(row), _) => {
            let (line, found) = (row.place().line, excerpt(&row.rejoined(row.start(), ", ")));
            Err(format!(
                "line {line}: the headings `{found}` are not those of a table; {SHAPES}"
            ))
        }
        (_, None, Some(labels)) => grid::read(&labels),
        (refusal, None, None) => refusal,
    }
}

/// The row above the numbers, if it is as wide as they are.
fn above<'a>(block: &'a Header<'_>) -> Option<&'a Row> {
    block
        .above()
        .filter(|row| row.width() == block.row().width())
}

/// Whether the numbers are the rows of a grid whose label 0 is missing or mistyped.
fn has_labels_above(block: &Header<'_>) -> bool {
    let least = block.row().filled().count().saturating_sub(2).max(1);
    above(block).is_some_and(|row| grid::count(row) >= least && !is_label(row, block.row().start()))
}

/// The row above the numbers, if it has a word over each column but perhaps an index.
fn headings_above<'a>(block: &'a Header<'_>) -> Option<&'a Row> {
    above(block).filter(|row| {
        let mut columns = block.row().filled().skip(1);
        columns.all(|at| !row.cell(at).is_empty() && !is_label(row, at))
    })
}
