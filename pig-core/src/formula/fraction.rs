//! Exact fractions, so that `0.1 * 30` is 3 on every machine.

use std::cmp::Ordering;

/// A fraction, not always in its lowest terms. Arithmetic gives `None` if it overflows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fraction {
    pub(crate) numerator: i128,
    /// Above 0.
    pub(crate) denominator: i128,
}

impl Fraction {
    pub(crate) const fn whole(numerator: i128) -> Self {
        Self {
            numerator,
            denominator: 1,
        }
    }

    /// Reads `20`, `0.25`, `.5` or `1E-05`, without a sign.
    pub(crate) fn from_decimal(text: &str) -> Option<Self> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (units, places) = digits.split_once('.').unwrap_or((digits, ""));
        let mut digits = units.chars().chain(places.chars()).peekable();
        digits.peek()?;
        let digits = digits.try_fold(0_i128, |number, digit| {
            number
                .checked_mul(10)?
                .checked_add(digit.to_digit(10)?.into())
        })?;
        let exponent = i64::from(exponent.parse::<i32>().ok()?) - places.len() as i64;
        let power = 10_i128.checked_pow(exponent.unsigned_abs().try_into().ok()?)?;
        let (digits, power) = (Self::whole(digits), Self::whole(power));
        if exponent < 0 {
            digits.over(power)
        } else {
            digits.times(power)
        }
    }

    pub(crate) fn reduced(self) -> Self {
        let factor = Self::common_factor(self.numerator, self.denominator);
        Self {
            numerator: self.numerator / factor,
            denominator: self.denominator / factor,
        }
    }

    /// Both numerators over the least common denominator, and that denominator.
    pub(super) fn aligned(self, other: Self) -> Option<(i128, i128, i128)> {
        let (ours, theirs) = match (self.denominator, other.denominator) {
            // Most often one is whole, and a division of 128 bits is slow.
            pair @ ((1, _) | (_, 1)) => pair,
            (ours, theirs) => {
                let factor = Self::common_factor(ours, theirs);
                (ours / factor, theirs / factor)
            }
        };
        Some((
            self.numerator.checked_mul(theirs)?,
            other.numerator.checked_mul(ours)?,
            self.denominator.checked_mul(theirs)?,
        ))
    }

    pub(super) fn compare(self, other: Self) -> Option<Ordering> {
        let (ours, theirs, _) = self.aligned(other)?;
        Some(ours.cmp(&theirs))
    }

    pub(crate) fn times(self, other: Self) -> Option<Self> {
        Some(Self {
            numerator: self.numerator.checked_mul(other.numerator)?,
            denominator: self.denominator.checked_mul(other.denominator)?,
        })
    }

    /// Also `None` if `other` is 0.
    pub(crate) fn over(self, other: Self) -> Option<Self> {
        let inverse = Self {
            numerator: other.denominator * other.numerator.signum(),
            denominator: other.numerator.checked_abs().filter(|&size| size > 0)?,
        };
        self.times(inverse)
    }

    pub(super) fn trunc(self) -> i128 {
        self.numerator / self.denominator
    }

    pub(super) fn floor(self) -> i128 {
        self.numerator.div_euclid(self.denominator)
    }

    pub(super) fn ceil(self) -> i128 {
        self.floor() + i128::from(self.excess() > 0)
    }

    /// Halves go up, so -2.5 gives -2.
    pub(super) fn round(self) -> i128 {
        let excess = self.excess();
        self.floor() + i128::from(excess >= self.denominator - excess)
    }

    /// What the numerator has beyond the floor.
    fn excess(self) -> i128 {
        self.numerator.rem_euclid(self.denominator)
    }

    /// The greatest common divisor, where `positive` is above 0 or both are at least 0.
    pub(crate) fn common_factor(mut number: i128, mut positive: i128) -> i128 {
        while positive != 0 {
            (number, positive) = (positive, number.rem_euclid(positive));
        }
        number
    }
}
