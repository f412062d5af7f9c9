//! `dice`: is the die fair?

use anyhow::Result;
use pig_core::text::counted;
use pig_core::{Dice, Die};
use serde::Serialize;
use serde_json::json;
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::args::Common;
use crate::output::words::percent;
use crate::output::{Answer, Cell, Document, Setting, Table, progress};

/// Rolls between moves of the progress bar.
const BATCH: u64 = 1 << 20;

/// Below this many expected rolls of each face, the chi-square test is not to be trusted.
const FEWEST_EXPECTED: u64 = 5;

/// A p-value below this is called unusual.
const SIGNIFICANCE: f64 = 0.05;

pub fn run(rolls: u64, seed: u64, common: &Common) -> Result<()> {
    let die = common.die()?;
    let counts = count_faces(die, rolls, seed)?;
    let (chi_square, p_value) = test(&counts)?;
    common.format.print(&Fairness {
        rolls,
        seed,
        counts,
        chi_square,
        p_value,
    })
}

fn count_faces(die: Die, rolls: u64, seed: u64) -> Result<Vec<u64>> {
    let bar = progress::bar("Rolling");
    let mut dice = Dice::seeded(seed);
    let mut counts = vec![0; die.sides() as usize];
    for done in (0..rolls).step_by(BATCH as usize) {
        let _ = bar(done as f64 / rolls as f64);
        for _ in 0..BATCH.min(rolls - done) {
            counts[die.roll(&mut dice)? as usize - 1] += 1;
        }
    }
    Ok(counts)
}

/// Pearson's statistic, and the chance that a fair die gives one at least as large.
fn test(counts: &[u64]) -> Result<(f64, f64)> {
    let sides = counts.len() as f64;
    let expected = counts.iter().sum::<u64>() as f64 / sides;
    let gaps = counts.iter().map(|&count| count as f64 - expected);
    let statistic = gaps.map(|gap| gap * gap / expected).sum();
    if statistic == 0.0 {
        return Ok((0.0, 1.0));
    }
    Ok((statistic, ChiSquared::new(sides - 1.0)?.sf(statistic)))
}

struct Fairness {
    rolls: u64,
    seed: u64,
    counts: Vec<u64>,
    chi_square: f64,
    p_value: f64,
}

impl Fairness {
    fn sides(&self) -> u64 {
        self.counts.len() as u64
    }

    fn verdict(&self) -> String {
        let enough = FEWEST_EXPECTED * self.sides();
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
}

impl Answer for Fairness {
    fn setting(&self) -> Setting {
        let numbers = [
            ("sides", self.sides()),
            ("rolls", self.rolls),
            ("seed", self.seed),
        ];
        numbers
            .map(|(key, number)| (key.into(), number.into()))
            .into_iter()
            .collect()
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.heading("Is the die fair?");
        let (rolls, sides) = (counted(self.rolls, "roll"), counted(self.sides(), "side"));
        document.say(format!(
            "{rolls} of a die with {sides}, seed {}.",
            self.seed
        ));

        let mut table = Table::new(["Face", "Count", "Share"]);
        for (face, &count) in (1..).zip(&self.counts) {
            let share = count as f64 / self.rolls as f64;
            table.row([Cell::Count(face), Cell::Count(count), Cell::Rate(share)]);
        }
        document.table(table);

        let freedom = counted(self.sides() - 1, "degree");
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

    fn json(&self) -> impl Serialize {
        json!({"counts": self.counts, "chi_square": self.chi_square, "p_value": self.p_value})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_faces_have_a_tail_known_in_closed_form() {
        let (statistic, p_value) = test(&[10, 20, 30]).unwrap();
        assert_eq!(statistic, 10.0);
        assert!((p_value - (-5f64).exp()).abs() < 1e-14);
    }

    #[test]
    fn even_counts_are_no_evidence_against_the_die() {
        assert_eq!(test(&[7, 7]).unwrap(), (0.0, 1.0));
        assert_eq!(test(&[7]).unwrap(), (0.0, 1.0));
    }
}
