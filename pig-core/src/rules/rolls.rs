//! Every possible roll, with its outcome: the one form that all rules take.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use super::{Outcome, Roll, Throw, Variant};

/// The rules apart from the goal, as they were chosen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Definition {
    pub(super) variant: Variant,
    pub(super) sides: u32,
    /// In ascending order; empty for a table.
    pub(super) bust: Vec<u32>,
    pub(super) must_roll_doubles: bool,
    /// Empty for dice.
    pub(super) table: Vec<Throw>,
}

impl Definition {
    /// The weight and the outcome of each roll, with the last die changing fastest.
    fn rolls(&self) -> Vec<(u64, Outcome)> {
        if !self.table.is_empty() {
            let rows = self.table.iter();
            return rows.map(|row| (row.weight(), row.outcome())).collect();
        }
        let dice = self.variant.dice();
        let roll = |index: u32| {
            let roll = Roll::nth(index, dice, self.sides);
            let is_forced = self.must_roll_doubles && matches!(roll.faces(), [a, b] if a == b);
            match self.variant.outcome(roll.faces(), &self.bust) {
                Outcome::Gain(points) if is_forced => (1, Outcome::Again(points)),
                outcome => (1, outcome),
            }
        };
        (0..self.sides.pow(dice)).map(roll).collect()
    }
}

/// A definition and all that follows from it. Two are equal if their definitions are.
pub(super) struct Rolls {
    pub(super) definition: Definition,
    /// For each roll; `None` for one that never falls.
    pub(super) outcomes: Vec<Option<Outcome>>,
    /// For each roll, the sum of the weights up to and including it, in lowest terms.
    pub(super) ends: Vec<u64>,
    /// Each distinct outcome with its chance, in order of first appearance.
    pub(super) chances: Vec<(Outcome, f64)>,
    /// Each roll of positive weight, with its chance.
    pub(super) possible: Vec<(Roll, f64)>,
}

impl Rolls {
    /// The weights must not all be 0, and their sum must fit.
    pub(super) fn new(definition: Definition) -> Self {
        let rolls = definition.rolls();
        let unit = rolls.iter().fold(0, |unit, &(weight, _)| gcd(unit, weight));
        let (mut parts, mut ends) = (0, Vec::with_capacity(rolls.len()));
        let (mut distinct, mut places) = (Vec::new(), HashMap::new());
        for &(weight, outcome) in &rolls {
            parts += weight / unit;
            ends.push(parts);
            if weight > 0 {
                let place = *places.entry(outcome).or_insert_with(|| {
                    distinct.push((outcome, 0));
                    distinct.len() - 1
                });
                distinct[place].1 += weight / unit;
            }
        }
        let chance = |(outcome, weight)| (outcome, weight as f64 / parts as f64);
        let (dice, sides) = (definition.variant.dice(), definition.sides);
        let possible = |(index, &(weight, _)): (u32, &(u64, _))| {
            let chance = (weight / unit) as f64 / parts as f64;
            (weight > 0).then(|| (Roll::nth(index, dice, sides), chance))
        };
        let outcome = |&(weight, outcome)| (weight > 0).then_some(outcome);
        Self {
            definition,
            outcomes: rolls.iter().map(outcome).collect(),
            possible: (0..).zip(&rolls).filter_map(possible).collect(),
            ends,
            chances: distinct.into_iter().map(chance).collect(),
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl PartialEq for Rolls {
    fn eq(&self, other: &Self) -> bool {
        self.definition == other.definition
    }
}

impl Eq for Rolls {}

impl Hash for Rolls {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.definition.hash(state);
    }
}
