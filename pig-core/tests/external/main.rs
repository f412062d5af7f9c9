//! Formulas, tables, programs and rosters, through the public API.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod formulas;
#[cfg(unix)]
mod programs;
mod rosters;
mod tables;

use std::sync::Arc;

use pig_core::external::Loader;
use pig_core::{Error, Result, Rules, Strategy, StrategySpec, exact};
use proptest::test_runner::{Config, RngSeed};

type Loaded = Result<Arc<dyn Strategy>>;

fn to(goal: u32) -> Rules {
    Rules::default().with_goal(goal).unwrap()
}

fn load(name: &str, rules: &Rules) -> Loaded {
    Loader::new().load(&name.parse::<StrategySpec>()?, rules)
}

/// Asserts that `ours` has the exact results of the strategy named `built_in`, from both seats.
#[track_caller]
fn assert_plays_like(ours: &dyn Strategy, built_in: &str, rules: &Rules) {
    let opponent = load("watch:6,7,3", rules).unwrap();
    let ours = exact::duel(&ours, &opponent, rules).unwrap();
    let theirs = exact::duel(&load(built_in, rules).unwrap(), &opponent, rules).unwrap();
    let gap =
        (ours.as_first() - theirs.as_first()).abs() + (ours.as_second() - theirs.as_second()).abs();
    assert!(gap < 1e-12, "{gap} away from {built_in} under {rules}");
}

/// Asserts that the result is an error whose message has each of `parts`.
#[track_caller]
fn assert_refused<T>(result: Result<T>, parts: &[&str]) -> Error {
    let Err(error) = result else {
        panic!("accepted, where {parts:?} was expected")
    };
    let message = error.to_string();
    assert!(
        parts.iter().all(|part| message.contains(part)),
        "{parts:?} is not in: {message}"
    );
    error
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
