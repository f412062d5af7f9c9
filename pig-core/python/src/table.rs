//! A strategy as the list of situations that `table:` reads.

use std::fmt::Write;

use pig_core::{Error, Policy, Situation, Strategy};
use pyo3::prelude::*;

use crate::error::value_error;
use crate::inputs::{PyRules, PyStrategy};
use crate::interrupt::interruptible;

/// `is_array` says that the strategy answers from the observation alone. A named one is tabulated
/// to find that out.
#[pyfunction]
pub fn table(
    py: Python<'_>,
    strategy: &PyStrategy,
    rules: &PyRules,
    is_array: bool,
) -> PyResult<String> {
    let (goal, rules, strategy) = (rules.axis_length()? as u32, &rules.0, &*strategy.0);
    if goal == 1 {
        return Err(value_error("a game to 1 has no choice for a table to list"));
    }
    interruptible(py, |cancel| {
        let progress = cancel.progress();
        strategy.prepare_for(rules, 2, &progress)?;
        let policy = (!is_array)
            .then(|| Policy::new(strategy, rules))
            .transpose()?;
        if policy.as_ref().is_some_and(Policy::depends_on_history) {
            return Err(Error::player(
                "this strategy counts its rolls or its banked turns, and a table has only the \
                 score, the opponent's score and the turn total",
            ));
        }
        // A policy covers only its own play. Elsewhere the strategy may still have an answer.
        let chance_at = |situation| {
            let tabulated = policy.as_ref().map(|it| it.chance_of_rolling(&situation));
            (tabulated.and_then(Result::ok)).or_else(|| strategy.chance_of_rolling(&situation).ok())
        };

        let mut csv = String::from("score,opponent,turn,roll\n");
        for score in 0..goal {
            if progress(0.0).is_break() {
                return Err(Error::Cancelled);
            }
            for opponent in 0..goal {
                for turn in 1..goal - score {
                    if let Some(chance) = chance_at(Situation::new(rules, score, opponent, turn)) {
                        let _ = writeln!(csv, "{score},{opponent},{turn},{chance}");
                    }
                }
            }
        }
        Ok(csv)
    })
}
