//! The questions of the Study view.

mod compare;
mod grade;
mod holds;
mod turn;

use std::sync::Arc;

use pig_core::text::grouped;
use pig_core::{Rules, Strategy, StrategySpec};
use serde_json::Value;

use super::caller::Caller;
use super::failure::{Failure, Result};
use super::fields::{Fields, refusal};
use super::rules::{self, with_rules};
use super::strategies::Strategies;

struct Study<'a> {
    rules: Rules,
    strategies: &'a Strategies,
    caller: &'a Caller,
}

pub fn run(name: &str, fields: Fields, strategies: &Strategies, caller: &Caller) -> Result<Value> {
    fields.only(|fields| {
        let rules = rules::read(fields)?;
        let study = Study {
            rules,
            strategies,
            caller,
        };
        let answer = match name {
            "turn" => study.turn(fields),
            "compare" => study.compare(fields),
            "holds" => study.holds(fields),
            "grade" => study.grade(fields),
            _ => Err(Failure::nothing_here()),
        };
        Ok(with_rules(&study.rules, answer?))
    })
}

impl Study<'_> {
    /// The full name of a strategy, and the strategy.
    fn strategy(&self, text: &str, start: &[u32]) -> Result<(String, Arc<dyn Strategy>)> {
        let spec: StrategySpec = text.parse()?;
        let strategy = self
            .strategies
            .checked(&spec, &self.rules, start, self.caller)?;
        Ok((spec.to_string(), strategy))
    }

    fn scores(&self, fields: &mut Fields) -> Result<[u32; 2]> {
        let range = [0, self.rules.goal() - 1];
        Ok([
            within(fields, "score", 0, range)?,
            within(fields, "opponent", 0, range)?,
        ])
    }
}

/// A number in a range. One that is left out is as near to `default` as the range allows.
fn within(
    fields: &mut Fields,
    key: &'static str,
    default: u32,
    [min, max]: [u32; 2],
) -> Result<u32> {
    let number = fields.number(key)?.unwrap_or(default.clamp(min, max));
    if !(min..=max).contains(&number) {
        let fix = format!("give one from {min} to {}", grouped(max.into()));
        return Err(refusal(key, &number.into(), &fix));
    }
    Ok(number)
}
