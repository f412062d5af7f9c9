//! Joins the parts of a formula, and refuses one whose type does not fit its place.

use super::tree::{Comparison, Condition, Integer, Operator, Rational};
use super::{EXAMPLE, Fraction, SyntaxError};

/// A part of a formula, and the place of the token that made it.
pub(super) struct Operand {
    pub(super) value: Value,
    pub(super) place: usize,
}

pub(super) enum Value {
    Condition(Condition),
    Integer(Integer),
    Rational(Rational),
}

/// What stands between two parts.
#[derive(Clone, Copy)]
pub(super) enum Infix {
    Or,
    And,
    Equal,
    Unequal,
    Compare(Comparison),
    Calculate(Operator),
}

impl Operand {
    pub(super) fn condition(self) -> Result<Condition, SyntaxError> {
        let Value::Condition(condition) = self.value else {
            let problem =
                format!("this gives a number where true or false is needed; compare it, {EXAMPLE}");
            return Err(SyntaxError::at(self.place, problem));
        };
        Ok(condition)
    }

    pub(super) fn number(self) -> Result<Rational, SyntaxError> {
        match self.value {
            Value::Integer(whole) => Ok(Rational::Integer(whole)),
            Value::Rational(exact) => Ok(exact),
            Value::Condition(_) => Err(SyntaxError::at(
                self.place,
                "this gives true or false where a number is needed; join comparisons with `and` or `or`",
            )),
        }
    }

    pub(super) fn negation(self) -> Result<Value, SyntaxError> {
        let inner = Box::new(self.condition()?);
        Ok(Value::Condition(Condition::Not(inner)))
    }

    pub(super) fn rounded(self, round: fn(Fraction) -> i128) -> Result<Value, SyntaxError> {
        let inner = Box::new(self.number()?);
        Ok(Value::Integer(Integer::Rounded(round, inner)))
    }

    pub(super) fn join(self, infix: Infix, right: Self, place: usize) -> Result<Self, SyntaxError> {
        let conditions = |join: fn(_) -> _, [left, right]: [Self; 2]| {
            let pair = Box::new([left.condition()?, right.condition()?]);
            Ok(Value::Condition(join(pair)))
        };
        let value = match infix {
            Infix::Or => conditions(Condition::Either, [self, right])?,
            Infix::And => conditions(Condition::Both, [self, right])?,
            Infix::Equal if matches!(self.value, Value::Condition(_)) => {
                conditions(Condition::Same, [self, right])?
            }
            Infix::Equal => return self.join(Infix::Compare(|order| order.is_eq()), right, place),
            Infix::Unequal => self.join(Infix::Equal, right, place)?.negation()?,
            Infix::Compare(accepts) => Value::Condition(match [self.number()?, right.number()?] {
                [Rational::Integer(a), Rational::Integer(b)] => {
                    Condition::Compare(accepts, Box::new([a, b]))
                }
                pair => Condition::CompareExactly(accepts, Box::new(pair)),
            }),
            Infix::Calculate(operator) => match [self.number()?, right.number()?] {
                [Rational::Integer(a), Rational::Integer(b)] if operator != Operator::Divide => {
                    Value::Integer(Integer::Binary(operator, Box::new([a, b])))
                }
                pair => Value::Rational(Rational::Binary(operator, Box::new(pair))),
            },
        };
        Ok(Self { value, place })
    }
}
