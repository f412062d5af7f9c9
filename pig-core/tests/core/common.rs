//! Shared set-up and generators.

use std::sync::Arc;

use pig_core::strategies::from_fn;
use pig_core::{Rules, Strategy, StrategySpec, Variant};
use proptest::prelude::{ProptestConfig, Strategy as Generator};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rules(variant: &str, goal: u32, sides: u32) -> Rules {
    let rules = Rules::new(variant.parse().unwrap());
    rules.with_goal(goal).unwrap().with_sides(sides).unwrap()
}

pub fn named(name: &str) -> Arc<dyn Strategy> {
    name.parse::<StrategySpec>().unwrap().build().unwrap()
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected}"
    );
}

/// Any variant, with games short enough for plain iteration.
pub fn small_rules(most_goal: u32) -> impl Generator<Value = Rules> {
    (select(Variant::ALL), 1..=most_goal, 3..9_u32).prop_map(|(variant, goal, sides)| match variant
    {
        Variant::Piglet => rules("piglet", goal.div_ceil(4), 2),
        _ => rules(variant.name(), goal, sides),
    })
}

/// A strategy in a form that a failing case can print.
#[derive(Clone, Copy, Debug)]
pub struct Pick(u32, u32);

impl Pick {
    pub fn build(self) -> Arc<dyn Strategy> {
        let Self(kind, n) = self;
        match kind {
            0 => named(&format!("hold:{}", 1 + n % 12)),
            1 => named(&format!("watch:{},{},{}", n % 5, n % 11, 1 + n % 3)),
            2 => named("keep-pace"),
            3 => named("fastest"),
            4 => Arc::new(from_fn(move |s| {
                (s.turn() * 7 + s.opponent() + s.score() + n) % 5 > 1
            })),
            5 => named("four-turns"),
            6 => Arc::new(from_fn(move |s| s.turn() < 2 + s.banked().min(2) * (n % 5))),
            _ => Arc::new(from_fn(move |s| {
                (s.turn() + s.banked() + s.opponent() + n) % 3 > 0
            })),
        }
    }
}

pub fn any_strategy() -> impl Generator<Value = Pick> {
    (0..8_u32, 0..1000_u32).prop_map(|(kind, n)| Pick(kind, n))
}

/// One that never reads `banked`.
pub fn blind_strategy() -> impl Generator<Value = Pick> {
    (0..5_u32, 0..1000_u32).prop_map(|(kind, n)| Pick(kind, n))
}
