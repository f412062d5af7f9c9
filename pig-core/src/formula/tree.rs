//! A formula as a typed tree, in which a number can never stand for true or false.

use std::cmp::Ordering;
use std::num::NonZeroI64;

use super::Fraction;
use crate::Situation;

/// A part of a formula that is true or false.
#[derive(Debug)]
pub(super) enum Condition {
    Constant(bool),
    Not(Box<Self>),
    /// The second part is read only if it matters, so that the first can guard it.
    Both(Box<[Self; 2]>),
    /// Likewise.
    Either(Box<[Self; 2]>),
    Same(Box<[Self; 2]>),
    Compare(Comparison, Box<[Integer; 2]>),
    CompareExactly(Comparison, Box<[Rational; 2]>),
}

/// Whether a comparison is true when its sides are in this order.
pub(super) type Comparison = fn(Ordering) -> bool;

/// A part of a formula that is always a whole number.
#[derive(Debug)]
pub(super) enum Integer {
    Constant(i64),
    Variable(fn(&Situation) -> u32),
    Binary(Operator, Box<[Self; 2]>),
    Rounded(fn(Fraction) -> i128, Box<Rational>),
}

/// A part of a formula that may be a fraction.
#[derive(Debug)]
pub(super) enum Rational {
    Constant(Fraction),
    Integer(Integer),
    Binary(Operator, Box<[Self; 2]>),
}

/// A numerator, and a denominator above 0. Unlike a [`Fraction`], it is returned in registers.
type Small = (i64, NonZeroI64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    /// `abs(a)` is the distance from `a` to 0.
    Distance,
}

/// Arithmetic that has no answer.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum ArithmeticError {
    #[error("it divides by zero; guard the divisor, as in max(1, 4 - banked)")]
    DivisionByZero,
    #[error("it overflows 64 bits; use smaller numbers")]
    Overflow,
    #[error("a fraction overflows 128 bits; use smaller numbers or fewer decimal places")]
    LongFraction,
}

impl Condition {
    pub(super) fn holds(&self, situation: &Situation) -> Result<bool, ArithmeticError> {
        Ok(match self {
            Self::Constant(value) => *value,
            Self::Not(inner) => !inner.holds(situation)?,
            Self::Both(pair) => pair[0].holds(situation)? && pair[1].holds(situation)?,
            Self::Either(pair) => pair[0].holds(situation)? || pair[1].holds(situation)?,
            Self::Same(pair) => pair[0].holds(situation)? == pair[1].holds(situation)?,
            Self::Compare(accepts, pair) => {
                accepts(pair[0].value(situation)?.cmp(&pair[1].value(situation)?))
            }
            Self::CompareExactly(accepts, pair) => {
                if let (Some((a, b)), Some((c, d))) =
                    (pair[0].small(situation), pair[1].small(situation))
                {
                    let cross =
                        |above, below: NonZeroI64| i128::from(above) * i128::from(below.get());
                    return Ok(accepts(cross(a, d).cmp(&cross(c, b))));
                }
                let (left, right) = (pair[0].value(situation)?, pair[1].value(situation)?);
                accepts(reducing_if_needed(left, right, Fraction::compare)?)
            }
        })
    }
}

impl Integer {
    pub(super) fn value(&self, situation: &Situation) -> Result<i64, ArithmeticError> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Variable(read) => Ok(read(situation).into()),
            Self::Binary(operator, pair) => {
                operator.on_integers(pair[0].value(situation)?, pair[1].value(situation)?)
            }
            Self::Rounded(round, inner) => {
                let value = match inner.small(situation) {
                    Some((above, below)) => Fraction {
                        numerator: above.into(),
                        denominator: below.get().into(),
                    },
                    None => inner.value(situation)?,
                };
                i64::try_from(round(value)).map_err(|_| ArithmeticError::Overflow)
            }
        }
    }
}

impl Rational {
    fn value(&self, situation: &Situation) -> Result<Fraction, ArithmeticError> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Integer(whole) => Ok(Fraction::whole(whole.value(situation)?.into())),
            Self::Binary(operator, pair) => {
                let (left, right) = (pair[0].value(situation)?, pair[1].value(situation)?);
                if operator.divides() && right.numerator == 0 {
                    return Err(ArithmeticError::DivisionByZero);
                }
                reducing_if_needed(left, right, |a, b| operator.on_fractions(a, b))
            }
        }
    }

    /// The fast path of [`value`](Self::value). `None` if it needs more than 64 bits, or fails.
    #[inline]
    fn small(&self, situation: &Situation) -> Option<Small> {
        let (above, below) = match self {
            Self::Constant(it) => (
                it.numerator.try_into().ok()?,
                it.denominator.try_into().ok()?,
            ),
            Self::Integer(Integer::Constant(value)) => (*value, 1),
            Self::Integer(whole) => (whole.value(situation).ok()?, 1),
            Self::Binary(operator, pair) => return Self::small_binary(*operator, pair, situation),
        };
        Some((above, NonZeroI64::new(below)?))
    }

    fn small_binary(operator: Operator, pair: &[Self; 2], at: &Situation) -> Option<Small> {
        let ((a, b), (c, d)) = (pair[0].small(at)?, pair[1].small(at)?);
        let (b, d) = (b.get(), d.get());
        let (above, below) = match operator {
            Operator::Multiply => (a.checked_mul(c)?, b.checked_mul(d)?),
            Operator::Divide => (
                a.checked_mul(d * c.signum())?,
                b.checked_mul(c.checked_abs()?)?,
            ),
            _ => {
                let above = operator.on_integers(a.checked_mul(d)?, c.checked_mul(b)?);
                (above.ok()?, b.checked_mul(d)?)
            }
        };
        Some((above, NonZeroI64::new(below)?))
    }
}

/// Lowest terms take long to find, so they are only a second try.
fn reducing_if_needed<T>(
    left: Fraction,
    right: Fraction,
    apply: impl Fn(Fraction, Fraction) -> Option<T>,
) -> Result<T, ArithmeticError> {
    apply(left, right)
        .or_else(|| apply(left.reduced(), right.reduced()))
        .ok_or(ArithmeticError::LongFraction)
}

impl Operator {
    fn divides(self) -> bool {
        matches!(self, Self::Divide | Self::Remainder)
    }

    #[inline]
    fn on_integers(self, left: i64, right: i64) -> Result<i64, ArithmeticError> {
        let result = match self {
            Self::Remainder if right == 0 => return Err(ArithmeticError::DivisionByZero),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => unreachable!("a quotient is typed as a fraction"),
            Self::Remainder => left.checked_rem(right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Distance => left.abs_diff(right).try_into().ok(),
        };
        result.ok_or(ArithmeticError::Overflow)
    }

    fn on_fractions(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        let on_numerators: fn(i128, i128) -> Option<i128> = match self {
            Self::Multiply => return left.times(right),
            Self::Divide => return left.over(right),
            Self::Add => i128::checked_add,
            Self::Subtract => i128::checked_sub,
            Self::Remainder => i128::checked_rem,
            Self::Min => |a, b| Some(a.min(b)),
            Self::Max => |a, b| Some(a.max(b)),
            Self::Distance => |a, b| a.abs_diff(b).try_into().ok(),
        };
        let (left, right, denominator) = left.aligned(right)?;
        Some(Fraction {
            numerator: on_numerators(left, right)?,
            denominator,
        })
    }
}
