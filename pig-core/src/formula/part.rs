//! Joins the parts of a formula, and refuses one whose type does not fit its place.

use super::tree::{Comparison, Condition, Exact, Operator, Whole};
use super::{EXAMPLE, Flaw, Fraction};

/// A part of a formula, and the place of the token that made it.
pub(super) struct Part {
    pub(super) value: Value,
    pub(super) place: usize,
}

pub(super) enum Value {
    Condition(Condition),
    Whole(Whole),
    Exact(Exact),
}

/// What stands between two parts.
#[derive(Clone, Copy)]
pub(super) enum Joint {
    Or,
    And,
    Equal,
    Unequal,
    Compare(Comparison),
    Calculate(Operator),
}

impl Part {
    pub(super) fn condition(self) -> Result<Condition, Flaw> {
        let Value::Condition(condition) = self.value else {
            let problem =
                format!("this gives a number where true or false is needed; compare it, {EXAMPLE}");
            return Err(Flaw::at(self.place, problem));
        };
        Ok(condition)
    }

    pub(super) fn number(self) -> Result<Exact, Flaw> {
        match self.value {
            Value::Whole(whole) => Ok(Exact::Whole(whole)),
            Value::Exact(exact) => Ok(exact),
            Value::Condition(_) => Err(Flaw::at(
                self.place,
                "this gives true or false where a number is needed; join comparisons with `and` or `or`",
            )),
        }
    }

    pub(super) fn negation(self) -> Result<Value, Flaw> {
        let inner = Box::new(self.condition()?);
        Ok(Value::Condition(Condition::Not(inner)))
    }

    pub(super) fn rounded(self, round: fn(Fraction) -> i128) -> Result<Value, Flaw> {
        let inner = Box::new(self.number()?);
        Ok(Value::Whole(Whole::Rounded(round, inner)))
    }

    pub(super) fn join(self, joint: Joint, right: Self, place: usize) -> Result<Self, Flaw> {
        let conditions = |join: fn(_) -> _, [left, right]: [Self; 2]| {
            let pair = Box::new([left.condition()?, right.condition()?]);
            Ok(Value::Condition(join(pair)))
        };
        let value = match joint {
            Joint::Or => conditions(Condition::Either, [self, right])?,
            Joint::And => conditions(Condition::Both, [self, right])?,
            Joint::Equal if matches!(self.value, Value::Condition(_)) => {
                conditions(Condition::Same, [self, right])?
            }
            Joint::Equal => return self.join(Joint::Compare(|order| order.is_eq()), right, place),
            Joint::Unequal => self.join(Joint::Equal, right, place)?.negation()?,
            Joint::Compare(accepts) => Value::Condition(match [self.number()?, right.number()?] {
                [Exact::Whole(a), Exact::Whole(b)] => Condition::Compare(accepts, Box::new([a, b])),
                pair => Condition::CompareExactly(accepts, Box::new(pair)),
            }),
            Joint::Calculate(operator) => match [self.number()?, right.number()?] {
                [Exact::Whole(a), Exact::Whole(b)] if operator != Operator::Divide => {
                    Value::Whole(Whole::Binary(operator, Box::new([a, b])))
                }
                pair => Value::Exact(Exact::Binary(operator, Box::new(pair))),
            },
        };
        Ok(Self { value, place })
    }
}
