//! A result, and how sure it is.

use std::cmp::Ordering;

use crate::simulate::Estimate;

/// Exact results that are closer than this differ only by rounding.
pub const ROUNDING: f64 = 1e-12;

/// Half of a 95% interval, in standard errors.
const Z_95: f64 = 1.959_963_984_540_054;

/// An exact value, or a simulated one with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// As calculated or measured.
    pub value: f64,
    /// The low and high ends of its interval, unless it is exact.
    pub ci95: Option<[f64; 2]>,
}

impl Figure {
    /// The mean of rates that are exact, or were measured on separate games.
    pub(super) fn mean(rates: &[Self]) -> Self {
        let count = rates.len() as f64;
        let value = rates.iter().map(|rate| rate.value).sum::<f64>() / count;
        // Near 0% and 100% an interval is lopsided, so its two arms are combined separately.
        let arm = |end: usize| {
            let arms = rates
                .iter()
                .filter_map(|rate| Some(rate.ci95?[end] - rate.value));
            Some(arms.map(square).reduce(|a, b| a + b)?.sqrt() / count)
        };
        let ci95 = arm(0).zip(arm(1));
        let ci95 = ci95.map(|(down, up)| [(value - down).max(0.0), (value + up).min(1.0)]);
        Self { value, ci95 }
    }

    /// The same rate as the opponent sees it.
    pub fn mirrored(self) -> Self {
        Self {
            value: 1.0 - self.value,
            ci95: self.ci95.map(|[low, high]| [1.0 - high, 1.0 - low]),
        }
    }

    /// The sampling variance, which is 0 for an exact figure.
    pub(super) fn variance(self) -> f64 {
        self.ci95
            .map_or(0.0, |[low, high]| square((high - low) / (2.0 * Z_95)))
    }

    /// How it compares with `mark`: equal if it is exact and within [`ROUNDING`], and `None` if its
    /// interval holds `mark`, so that the difference is too small to call.
    pub fn versus(self, mark: f64) -> Option<Ordering> {
        match self.ci95 {
            Some([low, high]) if (low..=high).contains(&mark) => None,
            None if (self.value - mark).abs() <= ROUNDING => Some(Ordering::Equal),
            _ if self.value > mark => Some(Ordering::Greater),
            _ => Some(Ordering::Less),
        }
    }
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, ci95: None }
    }
}

impl From<Estimate> for Figure {
    fn from(estimate: Estimate) -> Self {
        Self {
            value: estimate.value(),
            ci95: Some(estimate.ci95().into()),
        }
    }
}

/// Unlike `powi`, this gives the same bits on every platform.
fn square(number: f64) -> f64 {
    number * number
}

#[cfg(test)]
impl Figure {
    /// A simulated rate with this standard error.
    pub(super) fn give_or_take(value: f64, error: f64) -> Self {
        let ci95 = Some([value - Z_95 * error, value + Z_95 * error]);
        Self { value, ci95 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_equally_sure_rates_halve_the_error_of_their_mean() {
        let mean = Figure::mean(&[0.4, 0.5, 0.6, 0.7].map(|v| Figure::give_or_take(v, 0.02)));
        assert!((mean.value - 0.55).abs() < 1e-15);
        assert!((mean.variance().sqrt() - 0.01).abs() < 1e-15);
        assert_eq!(
            Figure::mean(&[Figure::from(0.25), Figure::from(0.75)]),
            Figure::from(0.5)
        );
    }

    #[test]
    fn only_a_mark_outside_the_interval_is_called() {
        let rate = Figure::give_or_take(0.51, 0.01);
        assert_eq!(rate.versus(0.5), None);
        assert_eq!(rate.versus(0.49), Some(Ordering::Greater));
        assert_eq!(rate.mirrored().versus(0.51), Some(Ordering::Less));
        assert_eq!(Figure::from(0.5 + 1e-14).versus(0.5), Some(Ordering::Equal));
        assert_eq!(
            Figure::from(0.5 + 1e-10).versus(0.5),
            Some(Ordering::Greater)
        );
    }
}
