//! The columns in which a list says what to do, and what their cells mean.

use crate::import::sheet::{Row, is_grouped};

/// What stands for no value in a spreadsheet, pandas and R.
const MISSING: [&str; 4] = ["", "nan", "na", "none"];

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    /// A word such as `roll`.
    Action(usize),
    /// Whether to roll, or the chance of it.
    Roll(usize),
    /// Whether to hold, or the chance of it.
    Hold(usize),
    /// What each choice is worth.
    Values { roll: usize, hold: usize },
}

impl Choice {
    /// The column to name when a row is at fault.
    pub(super) fn column(self) -> usize {
        match self {
            Self::Action(column) | Self::Roll(column) | Self::Hold(column) => column,
            Self::Values { roll, .. } => roll,
        }
    }

    pub(super) fn columns(self) -> [usize; 2] {
        match self {
            Self::Values { roll, hold } => [roll, hold],
            one => [one.column(); 2],
        }
    }

    /// The chance of rolling that `row` gives, if it gives one.
    pub(super) fn read(self, row: &Row) -> Result<Option<f64>, String> {
        let is_missing = |column| is_one_of(row.cell(column), &MISSING);
        Ok(Some(match self {
            _ if is_missing(self.column()) => return Ok(None),
            Self::Values { hold, .. } if is_missing(hold) => return Ok(None),
            Self::Action(column) => action(row, column)?.into(),
            Self::Roll(column) => chance(row, column)?,
            Self::Hold(column) => 1.0 - chance(row, column)?,
            Self::Values { roll, hold } => is_larger(row, roll, hold)?.into(),
        }))
    }

    pub(super) fn reading(self) -> &'static str {
        match self {
            Self::Action(_) => "an action",
            Self::Roll(_) => "the chance of rolling",
            Self::Hold(_) => "the chance of holding",
            Self::Values { .. } => {
                "the values of rolling and holding, of which the larger is played"
            }
        }
    }
}

fn is_one_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

fn action(row: &Row, column: usize) -> Result<bool, String> {
    let cell = row.cell(column);
    let rolls = is_one_of(cell, &["roll", "r"]);
    if rolls || is_one_of(cell, &["hold", "h", "stay", "stop", "bank"]) {
        return Ok(rolls);
    }
    let problem = match number(row, column) {
        Some(_) => {
            "is ambiguous, as 1 may mean either action; name the column `roll` or `hold`, \
             whichever 1 means"
        }
        None => "must be roll or hold",
    };
    Err(row.complaint(column, problem))
}

fn chance(row: &Row, column: usize) -> Result<f64, String> {
    let chance = number(row, column).filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or_else(|| {
        let problem = "must be true, false or a chance from 0 to 1; name a column of words \
                       `action`, and give hold values with no column for the turn";
        row.complaint(column, problem)
    })
}

/// Whether the value in the column `first` is larger than that in `second`.
fn is_larger(row: &Row, first: usize, second: usize) -> Result<bool, String> {
    let value = |column| {
        number(row, column).ok_or_else(|| row.complaint(column, "must be a number, such as 0.53"))
    };
    let (a, b) = (value(first)?, value(second)?);
    // Beside a number with no comma, 1,250 may be over a thousand.
    let has_comma = |column| row.numeral(column).contains(',');
    let (column, otherwise) = match (has_comma(first), has_comma(second)) {
        (true, false) => (first, 1000.0 * a > b),
        (false, true) => (second, a > 1000.0 * b),
        _ => return Ok(a > b),
    };
    if otherwise != (a > b) && is_grouped(row.numeral(column).trim_start_matches('-'), ',') {
        return Err(row.two_readings(column, ','));
    }
    Ok(a > b)
}

/// A number, a percentage, or a word for true or false.
fn number(row: &Row, column: usize) -> Option<f64> {
    let cell = row.numeral(column);
    if is_one_of(cell, &["true", "yes"]) {
        Some(1.0)
    } else if is_one_of(cell, &["false", "no"]) {
        Some(0.0)
    } else if let Some(percent) = cell.strip_suffix('%') {
        // By the exponent, so that 12.3% is the very number that 0.123 is.
        format!("{}e-2", percent.trim().replace(',', "."))
            .parse()
            .ok()
    } else {
        row.number(column)
    }
}
