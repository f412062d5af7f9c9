//! Deciding what a strategy table is.
//!
//! Known headings come first, then a whole grid, whatever stands above it, and then a square.
//! What fits none of them is refused as the one that it comes nearest to.

use std::collections::HashSet;

use super::choice::Choice;
use super::direction::{Direction, two_readings};
use super::grid::{self, is_label};
use super::headings::*;
use super::holds::Holds;
use super::list::List;
use super::shape::Shape;
use super::{cells, formats, square};
use crate::import::Noted;
use crate::import::sheet::{Header, Heading, Row, Sheet};
use crate::text::excerpt;

const SHAPES: &str = "a list has the columns score, opponent, turn and action, or score, opponent \
                      and hold; a grid has opponent scores across the top, starting at 0";

/// What the columns under a row of headings hold.
#[derive(Clone, Copy)]
enum Columns {
    /// Score, opponent and hold value.
    Cells([usize; 3]),
    /// Score, opponent and turn total.
    List([usize; 3], Choice),
}

pub(super) fn read(sheet: &Sheet, goal: u32) -> Result<Noted<Shape>, String> {
    formats::check_text(sheet.text())?;
    if sheet.text().trim().is_empty() {
        return Err(format!("it is empty, so there is no header; {SHAPES}"));
    }
    let is_usual = |row: &Row| {
        [SCORE, OPPONENT, TURN, ACTION]
            .iter()
            .all(|heading| heading.is_usual_in(row))
    };
    // Above a list's usual headings, a row of other names for them is only a title.
    if let Some(header) = sheet.header(|row, _| is_usual(row).then_some(1)) {
        return read_columns(&header);
    }
    let choices = [ACTION, ROLL, HOLD, ROLL_VALUE, HOLD_AT];
    let (header, holds) = match sheet.headed(&[&[SCORE], &[OPPONENT], &[TURN], &choices]) {
        Some(header) => match read_columns(&header) {
            Err(problem) if !heads_cells(&header) => whole_grid(sheet).ok_or(problem)?,
            read => return read,
        },
        None => whole_grid(sheet).map_or_else(|| square_or_partial_grid(sheet, goal), Ok)?,
    };
    // Only now, so that such a grid is not taken for another shape.
    if let Direction::Unclear { corner } = &holds.direction {
        return Err(two_readings(corner, header.line()));
    }
    let notes = Vec::from_iter(header.note_on_titles());
    Ok((Shape::Holds(holds), notes))
}

fn read_columns(header: &Header<'_>) -> Result<Noted<Shape>, String> {
    let (shape, used) = match columns(header)? {
        Columns::Cells(columns) => (Shape::Holds(cells::read(header, columns)?), columns.into()),
        Columns::List(columns, choice) => (
            Shape::List(List::read(header, columns, choice)?),
            [&columns[..], &choice.columns()].concat(),
        ),
    };
    let notes = [header.note_on_titles(), header.note_on_ignored(&used)];
    Ok((shape, notes.into_iter().flatten().collect()))
}

fn columns(header: &Header<'_>) -> Result<Columns, String> {
    let require = |heading| header.require(heading, SHAPES);
    let has = |heading: Heading| heading.is_in(header.row());
    let (score, opponent) = (require(SCORE)?, require(OPPONENT)?);
    if !has(TURN) && !has(ACTION) && !has(ROLL_VALUE) && has(HOLD_AT) {
        return Ok(Columns::Cells([score, opponent, require(HOLD_AT)?]));
    }
    let choice = if has(ACTION) {
        Choice::Action(require(ACTION)?)
    } else if has(ROLL_VALUE) && has(HOLD_VALUE) {
        let (roll, hold) = (require(ROLL_VALUE)?, require(HOLD_VALUE)?);
        Choice::Values { roll, hold }
    } else if has(ROLL) {
        Choice::Roll(require(ROLL)?)
    } else if has(HOLD) {
        Choice::Hold(require(HOLD)?)
    } else {
        Choice::Action(require(ACTION)?)
    };
    Ok(Columns::List([score, opponent, require(TURN)?], choice))
}

/// Whether the next row is a cell under these headings. A few such rows could pass for a grid.
fn heads_cells(header: &Header<'_>) -> bool {
    let (Ok(Columns::Cells(columns)), Some(next)) = (columns(header), header.next()) else {
        return false;
    };
    next.width() <= header.row().width() && columns.iter().all(|&at| is_label(next, at))
}

/// The first grid that reads without fault and has a label 0 on both edges.
fn whole_grid(sheet: &Sheet) -> Option<(Header<'_>, Holds)> {
    grid::headers(sheet).into_iter().find_map(|header| {
        let holds = grid::read(&header).ok().filter(Holds::starts_at_zero)?;
        Some((header, holds))
    })
}

fn square_or_partial_grid(sheet: &Sheet, goal: u32) -> Result<(Header<'_>, Holds), String> {
    let labels = grid::headers(sheet).into_iter().next();
    let block = square::start(sheet).filter(|block| {
        labels.as_ref().is_none_or(|labels| {
            labels.line() == block.line()
                || labels.line() > block.line() && square::are_alike(block.row(), labels.row())
        })
    });
    let Some(block) = block else {
        let header = labels.or_else(|| grid::loose_header(sheet));
        return as_grid(header.ok_or_else(|| format!("no header was found; {SHAPES}"))?);
    };
    if has_labels_above(&block) {
        return as_grid(block.moved_up());
    }

    let labels =
        labels.filter(|labels| labels.line() == block.line() && square::could_label(labels.row()));
    // Above a grid, one or two words are captions.
    let headings = headings_above(&block).filter(|row| {
        let words: HashSet<_> = row.filled().map(|column| row.cell(column)).collect();
        labels.is_none() || words.len() > 2
    });
    match (square::read(&block), headings, labels) {
        (Ok(square), ..) if headings.is_none() || square.side.len() == goal as usize => {
            Ok((block, square))
        }
        (_, Some(row), _) => {
            let (line, found) = (row.place().line, excerpt(&row.text()));
            Err(format!(
                "line {line}: the headings `{found}` are not those of a table; {SHAPES}"
            ))
        }
        (_, None, Some(labels)) => as_grid(labels),
        (square, None, None) => Ok((block, square?)),
    }
}

fn as_grid(header: Header<'_>) -> Result<(Header<'_>, Holds), String> {
    grid::read(&header).map(|holds| (header, holds))
}

/// The row above the numbers, if it is as wide as they are.
fn above<'a>(block: &'a Header<'_>) -> Option<&'a Row> {
    let above = block.titles().last();
    above.filter(|row| row.width() == block.row().width())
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
