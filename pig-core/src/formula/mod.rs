//! `when:EXPR`: a strategy that rolls while a formula holds.

mod syntax;
mod tree;

use self::tree::Condition;
use crate::text::{excerpt, printable};
use crate::{Error, Input, Result, Situation, Strategy};

/// A checked formula. It does no I/O and has no loops, so it is safe to take from anyone.
#[derive(Debug)]
pub(crate) struct Formula {
    text: String,
    condition: Condition,
}

impl Formula {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let condition = syntax::parse(text).map_err(|problem| refusal(text, &problem))?;
        Ok(Self {
            text: text.to_owned(),
            condition,
        })
    }
}

impl Strategy for Formula {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        if situation.turn() >= situation.needed() {
            return Ok(false);
        }
        self.condition.holds(situation).map_err(|fault| {
            let mut place = situation.to_string();
            if self.text.contains("banked") {
                place += &format!(", banked {}", situation.banked());
            }
            refusal(&self.text, &format!("at {place}, {fault}"))
        })
    }

    fn label(&self) -> Option<String> {
        Some(format!("when:{}", self.text))
    }
}

fn refusal(text: &str, problem: &str) -> Error {
    Error::invalid(
        Input::Strategy,
        format!("formula `{}`: {}", excerpt(text), printable(problem)),
    )
}
