//! A rules file: an outcome table with the columns `weight`, `result` and `name`.

mod scale;
mod weight;

use self::weight::Weights;
use super::Noted;
use super::sheet::{Header, Heading, Row, Sheet};
use crate::limits::THROWS;
use crate::text::{counted, grouped};
use crate::{Outcome, Result, Rules, Throw};

/// The size of a rules file. [`THROWS`] rows fit, each with a long name.
pub(crate) const RULES_BYTES: u64 = 4 << 20;

const WEIGHT: Heading = Heading(&["weight", "weights", "count", "chance", "probability"]);
const RESULT: Heading = Heading(&["result", "results", "outcome"]);
const NAME: Heading = Heading(&["name"]);
/// Other columns are ignored, but ignoring one of these would change the game.
const EFFECT: Heading = Heading(&["again", "roll again", "must roll", "forced", "bust", "wipe"]);
/// A column that could be meant as the result.
const POINTS: Heading = Heading(&["points", "point", "pts", "score", "value", "gain", "payoff"]);
/// What a row that adds up the others is called.
const TOTAL: Heading = Heading(&["total", "totals", "grand total", "subtotal", "sum"]);
const HEADER: &str = "start the file with the line weight,result";

/// The rows that a note spells out.
const MAX_LISTED: usize = 24;

/// What each column of the file holds.
struct Columns<'a> {
    header: Header<'a>,
    weight: usize,
    result: usize,
    name: Option<usize>,
}

/// Its weights are scaled to the smallest whole numbers.
pub(crate) fn read(sheet: &Sheet) -> Result<Noted<Vec<Throw>>> {
    let read = Columns::find(sheet).and_then(|columns| columns.read());
    let (throws, notes) = read.map_err(|problem| sheet.refusal(&problem))?;
    Ok((throws, sheet.notes(notes)))
}

impl<'a> Columns<'a> {
    fn find(sheet: &'a Sheet) -> Result<Self, String> {
        let header = sheet.headed(&[&[WEIGHT], &[RESULT]]);
        let header = header.ok_or_else(|| format!("no header was found; {HEADER}"))?;
        if let Some(column) = header.find(EFFECT)? {
            let problem = "cannot be a column; write it in the result, as in `5 again` or `bust`";
            return Err(header.row().complaint(column, problem));
        }
        Ok(Self {
            weight: header.require(WEIGHT, HEADER)?,
            result: header.require(RESULT, HEADER)?,
            name: header.find(NAME)?,
            header,
        })
    }

    fn read(&self) -> Result<Noted<Vec<Throw>>, String> {
        let (header, weight, result) = (&self.header, self.weight, self.result);
        let mut weights = Weights::new(weight, header.separator());
        let mut rows = Vec::new();
        header.rows().each(|row| {
            if header.is_repeated(row, [weight, result]) {
                return Ok(());
            }
            if rows.len() == THROWS {
                let limit = grouped(THROWS as u64);
                let problem =
                    format!("is past the limit of {limit} rows; merge rows with the same result");
                return Err(row.complaint(result, &problem));
            }
            row.check_width(header.row().width())?;
            weights.add(row)?;
            let outcome = outcome(row, result)?;
            self.check_other_cells(row, outcome)?;
            rows.push((outcome, row.clone()));
            Ok(())
        })?;
        let Some(((_, first), (_, last))) = rows.first().zip(rows.last()) else {
            let problem = "has no rows below it; add one for each outcome";
            return Err(header.row().complaint(weight, problem));
        };

        let throw = |(weight, (outcome, row)): (u64, &(Outcome, Row))| {
            Throw::new(weight, *outcome).named(self.name.map_or("", |name| row.cell(name)))
        };
        let throws: Vec<_> = weights
            .scaled()?
            .into_iter()
            .zip(&rows)
            .map(throw)
            .collect();
        if let Err(error) = Rules::builder().table(throws.clone()).build() {
            let from = first.place().cell(weight.min(result));
            let to = last.place().cell(weight.max(result));
            return Err(format!("{from} to {to}: {error}"));
        }
        let total = self.check_last_row(&throws, last)?;
        let used = [weight, result, self.name.unwrap_or(weight)];
        let (titles, ignored) = (header.note_on_titles(), header.note_on_ignored(&used));
        let notes = [Some(reading(&throws)), titles, ignored, total];
        Ok((throws, notes.into_iter().flatten().collect()))
    }

    fn others<'r>(&self, row: &'r Row) -> impl Iterator<Item = usize> + 'r {
        let known = [self.weight, self.result];
        row.filled().filter(move |column| !known.contains(column))
    }

    /// Refuses a row that another of its cells calls a total, or gives another result.
    fn check_other_cells(&self, row: &Row, outcome: Outcome) -> Result<(), String> {
        for column in self.others(row) {
            let (cell, heading) = (row.cell(column), self.header.row().cell(column));
            if TOTAL.is(cell) {
                return Err(row.complaint(
                    column,
                    "would be played as a roll; delete it if it is a total, or rename it",
                ));
            }
            let Some(points) = outcome.points() else {
                continue;
            };
            let differs = matches!(cell.parse(), Ok(Outcome::Bust | Outcome::Wipe))
                || POINTS.is(heading) && row.number(column).is_some_and(|n| n != f64::from(points));
            let problem = match differs {
                false => continue,
                // Unquoted, `16,7,bust` would be 7 points by the name of bust.
                true if Some(column) == self.name => {
                    "is the name of a row that scores; quote any weight with a comma in it".into()
                }
                true => format!(
                    "and the `{}` beside it could each be the result; head the right column \
                     `result`, and delete the other",
                    row.cell(self.result)
                ),
            };
            return Err(row.complaint(column, &problem));
        }
        Ok(())
    }

    /// A last row whose weight and points add up the others' is refused if it has a label, as a
    /// total in any language does. Without one it may be chance, and gets a note.
    fn check_last_row(&self, throws: &[Throw], row: &Row) -> Result<Option<String>, String> {
        let numbers =
            |throw: &Throw| [throw.weight(), throw.outcome().points().unwrap_or(0).into()];
        let Some((last, others)) = throws.split_last() else {
            return Ok(None);
        };
        let sum = |part: usize| others.iter().map(|throw| numbers(throw)[part]).sum::<u64>();
        let scoring = others.iter().filter(|throw| numbers(throw)[1] > 0).count();
        if scoring < 2 || numbers(last) != [sum(0), sum(1)] {
            return Ok(None);
        }
        let problem = "adds up the rows above it, but would be played as a roll; if it is a total, \
                       delete it, and otherwise move it up";
        match self.others(row).next() {
            Some(label) => Err(row.complaint(label, problem)),
            None => Ok(Some(format!(
                "line {} adds up the rows above it, and is played as a roll; if it is a total, delete it",
                row.place().line
            ))),
        }
    }
}

/// The game as it was read, in which a split number or a wrong column shows.
fn reading(throws: &[Throw]) -> String {
    let parts: f64 = throws.iter().map(|throw| throw.weight() as f64).sum();
    let describe = |throw: &Throw| {
        let (outcome, percent) = (throw.outcome(), 100.0 * throw.weight() as f64 / parts);
        format!("{outcome} ({percent:.2}%)")
    };
    let mut listed: Vec<_> = throws.iter().take(MAX_LISTED).map(describe).collect();
    listed.extend((throws.len() > MAX_LISTED).then(|| "...".to_owned()));
    let outcomes = counted(throws.len() as u64, "outcome");
    format!("read as {outcomes}: {}", listed.join(", "))
}

fn outcome(row: &Row, column: usize) -> Result<Outcome, String> {
    let text = match row.number(column) {
        // A spreadsheet may have written 5 as 5.00.
        Some(0.0..=4e9) if row.numeral(column).contains(['.', ',', 'e', 'E', '+']) => {
            let problem = "must be a whole number of points, with no mark between its thousands";
            let points = row
                .whole_number(column)
                .map_err(|_| row.complaint(column, problem));
            points?.to_string()
        }
        _ if row.cell(column).is_empty() => {
            return Err(row.complaint(column, "needs a result: 5, 5 again, bust or wipe"));
        }
        _ => row.numeral(column).to_owned(),
    };
    text.parse()
        .map_err(|error| format!("{}: {error}", row.place().cell(column)))
}
