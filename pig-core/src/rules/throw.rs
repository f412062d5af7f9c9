//! One row of an outcome table.

use super::Outcome;
use crate::text::printable;

/// A row of an outcome table: how often it happens, what it does, and perhaps what it is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    weight: u64,
    outcome: Outcome,
    name: Option<String>,
}

impl Throw {
    /// A throw whose chance is `weight` over the sum of its table's weights.
    pub fn new(weight: u64, outcome: Outcome) -> Self {
        Self {
            weight,
            outcome,
            name: None,
        }
    }

    /// This throw with a name to show. Control codes are replaced, and a blank name is none.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        let name = Some(printable(name).trim().to_owned()).filter(|name| !name.is_empty());
        Self { name, ..self }
    }

    /// How often it falls, relative to the others.
    pub fn weight(&self) -> u64 {
        self.weight
    }

    /// What it does.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What it is called.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
