//! A formula as a typed tree, in which a number can never stand for true or false.

use std::cmp::Ordering;

use crate::Situation;

/// A part of a formula that is true or false.
#[derive(Debug)]
pub(super) enum Condition {
    Constant(bool),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    Same(Box<[Self; 2]>),
    Compare(fn(Ordering) -> bool, [Number; 2]),
}

/// A part of a formula that is a whole number.
#[derive(Debug)]
pub(super) enum Number {
    Constant(i64),
    Variable(fn(&Situation) -> u32),
    Unary(fn(i64) -> Option<i64>, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

/// Arithmetic that has no answer.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("it divides by zero; guard the divisor, as in max(1, 4 - banked)")]
    DivisionByZero,
    #[error("it overflows 64 bits; use smaller numbers")]
    Overflow,
}

impl Condition {
    pub(super) fn holds(&self, situation: &Situation) -> Result<bool, Fault> {
        Ok(match self {
            Self::Constant(value) => *value,
            Self::Not(inner) => !inner.holds(situation)?,
            Self::All(parts) => !Self::one_is(false, parts, situation)?,
            Self::Any(parts) => Self::one_is(true, parts, situation)?,
            Self::Same(pair) => pair[0].holds(situation)? == pair[1].holds(situation)?,
            Self::Compare(accepts, [left, right]) => {
                accepts(left.value(situation)?.cmp(&right.value(situation)?))
            }
        })
    }

    /// Stops at the first match, so that an earlier part can guard a later one.
    fn one_is(wanted: bool, parts: &[Self], situation: &Situation) -> Result<bool, Fault> {
        for part in parts {
            if part.holds(situation)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Number {
    fn value(&self, situation: &Situation) -> Result<i64, Fault> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Variable(read) => Ok(read(situation).into()),
            Self::Unary(apply, inner) => apply(inner.value(situation)?).ok_or(Fault::Overflow),
            Self::Binary(operator, pair) => {
                operator.apply(pair[0].value(situation)?, pair[1].value(situation)?)
            }
        }
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> Result<i64, Fault> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Fault::DivisionByZero),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => left.checked_rem(right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        };
        result.ok_or(Fault::Overflow)
    }
}
