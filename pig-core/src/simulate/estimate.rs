//! A simulated figure with its interval.

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// The same for Student's t with 1 to 4 degrees of freedom, where a series is too rough.
const T: [f64; 4] = [12.706_205, 4.302_653, 3.182_446, 2.776_445];

/// A simulated figure and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    low: f64,
    high: f64,
}

impl Estimate {
    /// The figure as measured.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The low and high ends of the interval: Wilson's for a rate, and Student's for a mean.
    pub fn ci95(&self) -> (f64, f64) {
        (self.low, self.high)
    }

    /// A share of `games`. Wilson's interval stays honest at 0, at 1 and for few games.
    pub(super) fn rate(value: f64, games: u64) -> Self {
        let prior = Z * Z / games as f64;
        let centre = (value + prior / 2.0) / (1.0 + prior);
        let margin = (prior * (value * (1.0 - value) + prior / 4.0)).sqrt() / (1.0 + prior);
        Self {
            value,
            low: (centre - margin).clamp(0.0, value),
            high: (centre + margin).clamp(value, 1.0),
        }
    }

    /// The mean of `count` samples, whose squared distances from it sum to `squares`. They are
    /// known to lie from `least` to `most`, which is all that one sample can say.
    pub(super) fn mean(value: f64, squares: f64, count: u64, [least, most]: [f64; 2]) -> Self {
        let margin = match count - 1 {
            0 => f64::INFINITY,
            freedom => student(freedom) * (squares / freedom as f64 / count as f64).sqrt(),
        };
        Self {
            value,
            low: (value - margin).max(least),
            high: (value + margin).min(most),
        }
    }
}

/// The 97.5th percentile of Student's t, by the Cornish-Fisher series.
fn student(freedom: u64) -> f64 {
    if freedom <= T.len() as u64 {
        return T[freedom as usize - 1];
    }
    let (n, zz) = (freedom as f64, Z * Z);
    let first = (zz + 1.0) / 4.0;
    let second = ((5.0 * zz + 16.0) * zz + 3.0) / 96.0;
    let third = (((3.0 * zz + 19.0) * zz + 17.0) * zz - 15.0) / 384.0;
    Z * (1.0 + (first + (second + third / n) / n) / n)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_matches_a_worked_example() {
        let (low, high) = Estimate::rate(0.8, 10).ci95();
        assert_eq!(format!("{low:.4} {high:.4}"), "0.4902 0.9433");
        assert_eq!(Estimate::rate(0.0, 5).ci95().0, 0.0);
        assert_eq!(Estimate::rate(1.0, 5).ci95().1, 1.0);
    }

    #[test]
    fn student_matches_the_tables() {
        for (freedom, t) in [
            (1, 12.706),
            (4, 2.776),
            (5, 2.571),
            (10, 2.228),
            (120, 1.98),
        ] {
            assert!((student(freedom) - t).abs() < 0.004, "{freedom}");
        }
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The samples 8, 10 and 12.
        let (low, high) = Estimate::mean(10.0, 8.0, 3, [1.0, 99.0]).ci95();
        assert_eq!(format!("{low:.3} {high:.3}"), "5.032 14.968");
        assert_eq!(Estimate::mean(7.0, 0.0, 1, [1.0, 99.0]).ci95(), (1.0, 99.0));
    }
}
