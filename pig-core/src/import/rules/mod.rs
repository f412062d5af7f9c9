//! A rules file: a table of what can fall, with the columns `weight`, `result` and `name`.

mod scale;
mod weight;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use self::weight::Weights;
use super::sheet::{Heading, Row, Sheet};
use crate::external::Loader;
use crate::limits::THROWS;
use crate::text::grouped;
use crate::{Error, Input, Outcome, Result, Rules, RulesBuilder, Throw, Variant};

/// The size of a rules file. [`THROWS`] rows fit, each with a long name.
const RULES_BYTES: u64 = 4 << 20;

const WEIGHT: Heading = Heading(&["weight", "weights", "count", "chance", "probability"]);
const RESULT: Heading = Heading(&["result", "results", "outcome"]);
/// Other columns are ignored, but ignoring one of these would change the game.
const EFFECT: Heading = Heading(&["again", "roll again", "must roll", "forced", "bust", "wipe"]);
const NAME: Heading = Heading(&["name"]);
const HEADER: &str = "start the file with the line weight,result";

/// What `--rules` names. Reading it does no I/O; [`Loader::rules`] opens the file.
///
/// ```
/// use pig_core::Variant;
/// use pig_core::external::RulesSpec;
///
/// assert_eq!("two-dice".parse::<RulesSpec>()?, RulesSpec::Variant(Variant::TwoDice));
/// assert_eq!("pigs.csv".parse::<RulesSpec>()?, RulesSpec::File("pigs.csv".into()));
/// assert!("two-dise".parse::<RulesSpec>().is_err());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesSpec {
    /// A variant, by its name.
    Variant(Variant),
    /// A rules file, which is any name with a dot or a slash in it.
    File(PathBuf),
}

impl FromStr for RulesSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains(['.', '/', '\\']) {
            return Ok(Self::File(text.into()));
        }
        text.parse().map(Self::Variant).map_err(|error| {
            let problem = format!("{error}, or name a file such as ./rules.csv");
            Error::invalid(Input::Rules, problem)
        })
    }
}

impl Loader {
    /// Starts on the rules that `spec` names, to which a goal and house rules can be added.
    ///
    /// # Errors
    ///
    /// As for [`rules_table`](Self::rules_table).
    pub fn rules(&self, spec: &RulesSpec) -> Result<RulesBuilder> {
        Ok(match spec {
            RulesSpec::Variant(variant) => Rules::builder().variant(*variant),
            RulesSpec::File(path) => Rules::builder().table(self.rules_table(path)?),
        })
    }

    /// Reads a rules file. Its weights are scaled to the smallest whole numbers.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is ambiguous, or gives a game that cannot be played.
    pub fn rules_table(&self, path: impl AsRef<Path>) -> Result<Vec<Throw>> {
        let sheet = self.sheet(&self.directory.join(path), RULES_BYTES)?;
        read(&sheet).map_err(|problem| sheet.refusal(&problem))
    }

    /// Reads the text of a rules file, which errors call `name`. It does no I/O.
    ///
    /// ```
    /// use pig_core::Rules;
    /// use pig_core::external::Loader;
    ///
    /// let table = Loader::new().rules_table_from_text("coin", "weight,result\n25%,bust\n75%,1")?;
    /// assert_eq!([table[0].weight(), table[1].weight()], [1, 3]);
    /// let rules = Rules::builder().table(table).goal(10).build()?;
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`rules_table`](Self::rules_table).
    pub fn rules_table_from_text(&self, name: &str, text: &str) -> Result<Vec<Throw>> {
        let sheet = Sheet::from_text(name, text, RULES_BYTES)?;
        read(&sheet).map_err(|problem| sheet.refusal(&problem))
    }
}

fn read(sheet: &Sheet) -> Result<Vec<Throw>, String> {
    let header = sheet.headed(&[&[WEIGHT], &[RESULT]]);
    let header = header.ok_or_else(|| format!("no header was found; {HEADER}"))?;
    let (weight, result) = (
        header.require(WEIGHT, HEADER)?,
        header.require(RESULT, HEADER)?,
    );
    let name = header.find(NAME)?;
    if let Some(column) = header.find(EFFECT)? {
        let problem = "cannot be a column; write it in the result, as in `5 again` or `bust`";
        return Err(header.row().complaint(column, problem));
    }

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
        // Unquoted, `16,7,bust` would be 7 points by the name of bust.
        if let Some(name) = name.filter(|_| outcome.points().is_some())
            && let Ok(Outcome::Bust | Outcome::Wipe) = row.cell(name).parse()
        {
            let problem = "is the name of a row that scores; quote any weight with a comma in it";
            return Err(row.complaint(name, problem));
        }
        let name = name.map_or("", |name| row.cell(name)).to_owned();
        rows.push((outcome, name, row.place()));
        Ok(())
    })?;
    let Some(((.., first), (.., last))) = rows.first().zip(rows.last()) else {
        let problem = "has no rows below it; add one for each thing that can fall";
        return Err(header.row().complaint(weight, problem));
    };

    let throws = weights.scaled()?.into_iter().zip(&rows);
    let throws =
        throws.map(|(weight, (outcome, name, _))| Throw::new(weight, *outcome).named(name));
    let throws: Vec<_> = throws.collect();
    match Rules::builder().table(throws.clone()).build() {
        Ok(_) => Ok(throws),
        Err(error) => {
            let (from, to) = (
                first.cell(weight.min(result)),
                last.cell(weight.max(result)),
            );
            Err(format!("{from} to {to}: {error}"))
        }
    }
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
