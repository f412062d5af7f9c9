//! The questions of the Study view.

mod compare;
mod grade;
mod holds;
mod turn;

use std::sync::Arc;

use pig_core::{Rules, Strategy, StrategySpec};
use pig_support::text::grouped;
use pig_support::words;
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::{Blame, Failure, Result};
use super::fields::{Fields, refusal};
use super::rules::{self, with_rules};
use super::strategies::{self, Strategies};

struct Study<'a> {
    rules: Rules,
    strategies: &'a Strategies,
    caller: &'a Caller,
}

pub fn run(name: &str, fields: Fields, strategies: &Strategies, caller: &Caller) -> Result<Value> {
    fields.only(|fields| {
        let rules = rules::read(fields, caller)?;
        let study = Study {
            rules,
            strategies,
            caller,
        };
        let answer = match name {
            "turn" => study.turn(fields),
            "sample" => study.sample(fields),
            "compare" => study.compare(fields),
            "holds" => study.holds(fields),
            "grade" => study.grade(fields),
            _ => Err(Failure::nothing_here()),
        };
        Ok(with_rules(&study.rules, answer?))
    })
}

impl Study<'_> {
    /// The strategy in the field `key`, and its full name.
    fn strategy(
        &self,
        key: &'static str,
        text: &str,
        start: &[u32],
        caller: &Caller,
    ) -> Result<(StrategySpec, Arc<dyn Strategy>)> {
        let load = || -> Result<_> {
            let spec = strategies::parse(text)?;
            let strategy = self.strategies.checked(&spec, &self.rules, start, caller)?;
            Ok((spec, strategy))
        };
        load().blame(key)
    }

    fn scores(&self, fields: &mut Fields) -> Result<[u32; 2]> {
        let range = [0, self.rules.goal() - 1];
        Ok([
            within(fields, "score", 0, range)?,
            within(fields, "opponent", 0, range)?,
        ])
    }
}

/// Adds the scores that a study started from.
fn with_start(names: [&str; 2], start: [u32; 2], mut answer: Value) -> Value {
    answer["start"] = json!(start);
    answer["head_start"] = json!(words::head_start(&names, &start));
    answer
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
