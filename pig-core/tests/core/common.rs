//! Shared set-up and generators.

use std::sync::Arc;

use pig_core::exact::{Coach, Solution};
use pig_core::strategies::{NashPlayer, from_chance, from_fn};
use pig_core::study::Figure;
use pig_core::{Outcome, Rules, Strategy, StrategySpec, Throw, Variant};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy as Generator, any, prop_oneof};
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

#[track_caller]
pub fn assert_refused<T>(result: pig_core::Result<T>, cause: &str) {
    let error = result.err().expect("a refusal").to_string();
    assert!(error.contains(cause), "{error}");
}

/// Within four standard errors.
#[track_caller]
pub fn assert_agrees(simulated: impl Into<Figure>, truth: f64) {
    let simulated = simulated.into();
    let [low, high] = simulated.ci95.unwrap();
    assert_near(simulated.value, truth, high - low);
}

pub fn first_player_wins(solution: &Solution) -> f64 {
    Coach::from(solution.clone()).opening(0, &[0]).unwrap()
}

/// Any variant, with games short enough for plain iteration.
pub fn small_rules(max_goal: u32) -> impl Generator<Value = Rules> {
    (select(Variant::ALL), 1..=max_goal, 3..9_u32).prop_map(
        |(variant, goal, sides)| match variant {
            Variant::Piglet => rules("piglet", goal.div_ceil(4), 2),
            _ => rules(&variant.to_string(), goal, sides),
        },
    )
}

/// A variant, with or without house rules, or a table.
pub fn any_rules(max_goal: u32) -> impl Generator<Value = Rules> {
    let house = (
        any::<bool>(),
        vec(1..=6_u32, 1..3),
        any::<bool>(),
        1..=max_goal,
    )
        .prop_map(|(is_two, bust, doubles, goal)| {
            let variant = if is_two {
                Variant::TwoDice
            } else {
                Variant::Classic
            };
            let builder = Rules::builder().variant(variant).bust(&bust).goal(goal);
            builder
                .must_roll_doubles(is_two && doubles)
                .build()
                .unwrap()
        });
    let points = prop_oneof![8 => 1..12_u32, 1 => 50..5000_u32];
    let row = (0..5_u64, points, 0..4).prop_map(|(weight, points, kind)| match kind {
        0 => Throw::new(weight, Outcome::Again(points)),
        _ => Throw::new(weight, Outcome::Gain(points)),
    });
    let table = (vec(row, 0..5), 3..8_u32, 0..4_u64, 0..2_u64, 1..=max_goal).prop_map(
        |(mut rows, points, bust, wipe, goal)| {
            rows.extend([
                Throw::new(7, Outcome::Gain(points)),
                Throw::new(bust, Outcome::Bust),
                Throw::new(wipe, Outcome::Wipe),
            ]);
            Rules::builder().table(rows).goal(goal).build().unwrap()
        },
    );
    prop_oneof![1 => small_rules(max_goal), 1 => house, 2 => table]
}

/// Any rules that have exact answers for three players, and three scores to start from.
pub fn any_game_of_three(max_goal: u32) -> impl Generator<Value = (Rules, [u32; 3])> {
    let rules = any_rules(max_goal).prop_filter("wipes", |rules| !rules.can_wipe());
    (rules, any::<[u32; 3]>()).prop_map(|(rules, scores)| {
        let start = scores.map(|score| score % rules.goal().div_ceil(2));
        (rules, start)
    })
}

/// Any rules, and two scores to start from.
pub fn any_game(max_goal: u32) -> impl Generator<Value = (Rules, [u32; 2])> {
    (any_rules(max_goal), any::<[u32; 2]>()).prop_map(|(rules, scores)| {
        let start = scores.map(|score| score % rules.goal());
        (rules, start)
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
            8 => named(&format!("rolls:{}", 1 + n % 5)),
            9 => named(&format!("random:0.{}", 40 + n % 60)),
            10 => Arc::new(from_fn(move |s| {
                s.turn() < 3 || s.rolls() < 2 + (s.opponent() + n) % 3
            })),
            11 => Arc::new(from_chance(move |s| {
                f64::from((s.turn() + s.opponent() + n) % 4) / 3.0
            })),
            12 => Arc::new(from_chance(move |s| {
                1.0 / f64::from(s.rolls() + (s.banked() + n) % 2)
            })),
            13 => Arc::new(from_fn(move |s| {
                let weighted = s.opponents().zip(1..).map(|(score, weight)| score * weight);
                s.turn() < 2 + (weighted.sum::<u32>() + s.opponents().len() as u32 + n) % 9
            })),
            14 => Arc::new(NashPlayer::new()),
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

/// Any strategy, or one that counts its rolls or is randomised.
pub fn any_chooser() -> impl Generator<Value = Pick> {
    (0..13_u32, 0..1000_u32).prop_map(|(kind, n)| Pick(kind, n))
}

/// One that counts its rolls or is randomised, and never reads `banked`.
pub fn counter_or_gambler() -> impl Generator<Value = Pick> {
    (8..12_u32, 0..1000_u32).prop_map(|(kind, n)| Pick(kind, n))
}

/// One that never reads `banked`, and may count its rolls, be randomised or read each opponent.
pub fn any_racer() -> impl Generator<Value = Pick> {
    let kinds = select(&[0, 1, 2, 3, 4, 8, 9, 10, 11, 13, 13, 13, 14]);
    (kinds, 0..1000_u32).prop_map(|(kind, n)| Pick(kind, n))
}

pub fn mean_of(histogram: Vec<(u32, f64)>) -> f64 {
    let terms = histogram.into_iter();
    terms.map(|(turns, share)| f64::from(turns) * share).sum()
}
