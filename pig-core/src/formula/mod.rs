//! `when:EXPR`: a strategy that rolls while a formula holds.
//!
//! The text is split into [`tokens`], and [`syntax`] joins those into a [`tree`]. A wrong name or
//! type is thus found before any game starts.

mod fraction;
#[cfg(feature = "record")]
pub(crate) mod migration;
mod operand;
mod syntax;
mod tokens;
mod tree;

pub(crate) use self::fraction::Fraction;
use self::tree::Condition;
use crate::limits::FORMULA_LENGTH;
use crate::text::{excerpt, grouped, printable};
use crate::{Error, Input, Result, Situation, Strategy};

const EXAMPLE: &str = "as in turn < 20";
const VOCABULARY: &str = "a formula has score, opponent, turn, rolls, banked, goal, numbers, \
                          + - * / %, < <= == != >= >, and, or, not, min(a, b), max(a, b), abs(a), \
                          round(a), floor(a), ceil(a) and trunc(a)";

/// A checked formula. It does no I/O and has no loops, so it is safe to take from anyone.
#[derive(Debug)]
pub(crate) struct Formula {
    text: String,
    condition: Condition,
}

/// What is wrong with a formula's text, and at which character.
#[derive(Debug, thiserror::Error)]
#[error("at character {place}, {problem}")]
struct SyntaxError {
    place: usize,
    problem: String,
}

impl SyntaxError {
    fn at(place: usize, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        Self { place, problem }
    }
}

impl Formula {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let parsed = if text.trim().is_empty() {
            Err(format!(
                "it is empty; give the condition for rolling, {EXAMPLE}"
            ))
        } else if text.chars().count() > FORMULA_LENGTH + " trunc()".len() * truncations(text) {
            let limit = grouped(FORMULA_LENGTH as u64);
            Err(format!(
                "it is longer than the limit of {limit} characters; shorten it, or use a table"
            ))
        } else {
            syntax::parse(text).map_err(|error| error.to_string())
        };
        let condition = parsed.map_err(|problem| refusal(text, &problem))?;
        Ok(Self {
            text: text.to_owned(),
            condition,
        })
    }

    /// Whether it holds at a turn total of 1 whatever the scores, as one does that says when to
    /// hold instead of when to roll.
    #[cfg(feature = "import")]
    pub(crate) fn looks_inverted(&self, rules: &crate::Rules) -> bool {
        let step = rules.goal().div_ceil(100) as usize;
        let scores = || (0..rules.goal()).rev().step_by(step).chain([0]);
        scores().all(|score| {
            scores().all(|opponent| {
                let at = Situation::new(rules, score, opponent, 1).with_banked(score.min(opponent));
                matches!(self.condition.holds(&at), Ok(false))
            })
        })
    }

    /// The situation, with no more of it read than the formula itself reads.
    fn describe(&self, situation: &Situation) -> String {
        let (mut place, text) = (situation.to_string(), self.text.to_ascii_lowercase());
        if text.contains("rolls") {
            place += &format!(", rolls {}", situation.rolls());
        }
        if text.contains("banked") {
            place += &format!(", banked {}", situation.banked());
        }
        place
    }
}

impl Strategy for Formula {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        if situation.turn() >= situation.needed() {
            return Ok(false);
        }
        self.condition.holds(situation).map_err(|error| {
            let place = self.describe(situation);
            refusal(&self.text, &format!("at {place}, {error}"))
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

/// Whether `text` was meant as a formula, right or wrong.
pub(crate) fn has_comparison(text: &str) -> bool {
    text.contains(['<', '>', '=', '≤', '≥', '≠'])
}

/// How many `trunc()` the limits leave out of account: one for each division, since migrating an
/// old record adds that many.
fn truncations(text: &str) -> usize {
    let divisions = text.matches('/').count().min(FORMULA_LENGTH / 2);
    text.matches("trunc(").count().min(divisions)
}
