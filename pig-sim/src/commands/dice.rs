//! `dice`: is the die fair?

use std::path::PathBuf;

use anyhow::Result;
use pig_core::{Dice, Die, Throw};
use pig_support::text::counted;
use serde_json::json;
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::args::Common;
use crate::output::words::percent;
use crate::output::{Cell, Document, Setting, Table, progress};

/// Rolls between moves of the progress bar.
const BATCH: u64 = 1 << 20;

/// Below this many expected rolls of each face, the chi-square test is not to be trusted.
const MIN_EXPECTED: f64 = 5.0;

/// A p-value below this is called unusual.
const SIGNIFICANCE: f64 = 0.05;

pub fn run(rolls: u64, seed: u64, common: &Common) -> Result<()> {
    let setup = (!common.rules.is_one_sided())
        .then(|| common.setup())
        .transpose()?;
    let rules = setup.as_ref().map(|setup| &setup.rules);
    let throws = rules.and_then(|rules| rules.table()).unwrap_or_default();
    let mut dice = Dice::seeded(seed);
    let (weights, counts) = match rules {
        Some(rules) if !throws.is_empty() => {
            let counts = count(throws.len(), rolls, || Ok(dice.roll(rules)?.faces()[0]))?;
            (
                throws.iter().map(|row| row.weight() as f64).collect(),
                counts,
            )
        }
        _ => {
            let die = Die::new(rules.map_or(1, |rules| rules.sides()))?;
            let sides = die.sides() as usize;
            (
                vec![1.0; sides],
                count(sides, rolls, || die.roll(&mut dice))?,
            )
        }
    };
    let (chi_square, p_value) = test(&counts, &weights)?;
    let json = json!({"counts": counts, "chi_square": chi_square, "p_value": p_value});
    let it = Fairness {
        rolls,
        seed,
        table: setup
            .as_ref()
            .and_then(|setup| Some((setup.rules_file.clone()?, throws))),
        weights,
        counts,
        chi_square,
        p_value,
    };
    common
        .format
        .print(it.setting(), || it.document(), || it.csv(), json)
}

fn count(
    sides: usize,
    rolls: u64,
    mut roll: impl FnMut() -> pig_core::Result<u32>,
) -> Result<Vec<u64>> {
    let bar = progress::bar("Rolling");
    let mut counts = vec![0; sides];
    for done in (0..rolls).step_by(BATCH as usize) {
        let _ = bar(done as f64 / rolls as f64);
        for _ in 0..BATCH.min(rolls - done) {
            counts[roll()? as usize - 1] += 1;
        }
    }
    Ok(counts)
}

/// Pearson's statistic, and the chance that a die true to `weights` gives one at least as large.
fn test(counts: &[u64], weights: &[f64]) -> Result<(f64, f64)> {
    let (rolls, parts) = (
        counts.iter().sum::<u64>() as f64,
        weights.iter().sum::<f64>(),
    );
    let term = |(&count, weight): (&u64, &f64)| {
        let expected = rolls * weight / parts;
        (count as f64 - expected) * (count as f64 - expected) / expected
    };
    let possible = counts
        .iter()
        .zip(weights)
        .filter(|(_, weight)| **weight > 0.0);
    let (statistic, freedom) = (possible.map(term).sum(), freedom(weights));
    if statistic == 0.0 || freedom == 0 {
        return Ok((0.0, 1.0));
    }
    Ok((statistic, ChiSquared::new(freedom as f64)?.sf(statistic)))
}

fn freedom(weights: &[f64]) -> u64 {
    weights.iter().filter(|&&weight| weight > 0.0).count() as u64 - 1
}

struct Fairness<'a> {
    rolls: u64,
    seed: u64,
    /// The file and the rows of an outcome table, which is then rolled in place of a die.
    table: Option<(PathBuf, &'a [Throw])>,
    weights: Vec<f64>,
    counts: Vec<u64>,
    chi_square: f64,
    p_value: f64,
}

impl Fairness<'_> {
    fn sides(&self) -> u64 {
        self.counts.len() as u64
    }

    fn tally(&self) -> Table {
        let mut table = Table::new(["Face", "Count", "Share"]);
        for (face, &count) in (1..).zip(&self.counts) {
            let share = count as f64 / self.rolls as f64;
            table.row([Cell::Count(face), Cell::Count(count), Cell::Rate(share)]);
        }
        if let Some((_, throws)) = self.table {
            table.header = ["Row", "Count", "Share", "Chance", "Result", "Name"]
                .map(Into::into)
                .into();
            let parts: f64 = self.weights.iter().sum();
            for (row, throw) in table.rows.iter_mut().zip(throws) {
                row.push(Cell::Rate(throw.weight() as f64 / parts));
                row.extend([
                    Cell::text(throw.outcome()),
                    Cell::text(throw.name().unwrap_or("")),
                ]);
            }
        }
        table
    }

    fn verdict(&self) -> String {
        let possible = self.weights.iter().copied().filter(|&weight| weight > 0.0);
        let rarest = possible.fold(f64::INFINITY, f64::min);
        let enough = (MIN_EXPECTED * self.weights.iter().sum::<f64>() / rarest).ceil() as u64;
        if self.rolls < enough {
            format!("That is too few rolls to tell; the test needs --rolls {enough} or more.")
        } else if self.p_value >= SIGNIFICANCE {
            let often = percent(self.p_value);
            format!("The die looks fair: a fair one is at least this uneven in {often} of runs.")
        } else {
            "A fair die is this uneven in fewer than 1 run in 20. See whether other seeds agree."
                .into()
        }
    }

    fn setting(&self) -> Setting {
        let numbers = [
            ("sides", self.sides()),
            ("rolls", self.rolls),
            ("seed", self.seed),
        ];
        let file = self
            .table
            .iter()
            .map(|(file, _)| ("rules_file".into(), file.to_string_lossy().into()));
        file.chain(numbers.map(|(key, number)| (key.into(), number.into())))
            .collect()
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.heading("Is the die fair?");
        let die = match &self.table {
            Some((file, _)) => format!("{}, as a die whose sides have its weights", file.display()),
            None => format!("a die with {}", counted(self.sides(), "side")),
        };
        let rolls = counted(self.rolls, "roll");
        document.say(format!("{rolls} of {die}, seed {}.", self.seed));
        document.table(self.tally());

        let freedom = counted(freedom(&self.weights), "degree");
        let Self {
            chi_square,
            p_value,
            ..
        } = self;
        document.say(format!(
            "Chi-square is {chi_square:.2} with {freedom} of freedom: p = {p_value:.4}."
        ));
        document.say(self.verdict());
        document
    }

    fn csv(&self) -> Table {
        let mut table = Table::new(["face", "count", "chi_square", "p_value"]);
        for (face, &count) in (1..).zip(&self.counts) {
            let [chi_square, p_value] = [self.chi_square, self.p_value].map(Cell::Number);
            table.row([Cell::Count(face), Cell::Count(count), chi_square, p_value]);
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_faces_have_a_tail_known_in_closed_form() {
        let (statistic, p_value) = test(&[10, 20, 30], &[1.0; 3]).unwrap();
        assert_eq!(statistic, 10.0);
        assert!((p_value - (-5f64).exp()).abs() < 1e-14);
    }

    #[test]
    fn the_expected_counts_are_no_evidence_against_the_die() {
        assert_eq!(test(&[7, 0, 14], &[1.0, 0.0, 2.0]).unwrap(), (0.0, 1.0));
        assert_eq!(test(&[7], &[1.0]).unwrap(), (0.0, 1.0));
    }
}
