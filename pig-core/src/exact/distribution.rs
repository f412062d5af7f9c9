//! The chance of each whole number.

/// The chance of each whole number.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// The values that can occur, in ascending order.
    chances: Vec<(u32, f64)>,
}

impl Distribution {
    /// `chances` are in ascending order of value.
    pub(super) fn new(chances: impl IntoIterator<Item = (u32, f64)>) -> Self {
        let possible = chances.into_iter().filter(|&(_, chance)| chance > 0.0);
        let chances = possible
            .map(|(value, chance)| (value, chance.min(1.0)))
            .collect();
        Self { chances }
    }

    /// The chance of `value` or less.
    pub(crate) fn at_most(&self, value: u32) -> f64 {
        let lower = self.iter().take_while(|&(lower, _)| lower <= value);
        lower.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    /// Each value that can occur, with its chance, from the lowest up.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        self.chances.iter().copied()
    }

    /// The mean.
    pub fn mean(&self) -> f64 {
        let terms = self.iter().map(|(value, chance)| f64::from(value) * chance);
        terms.sum()
    }
}
