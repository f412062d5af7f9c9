//! The kernel against the engine, on every instruction set that this CPU has.

use std::sync::Arc;

use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::simulate::duel::through_engine;
use crate::strategies::{SimpleHoldPlayer, from_fn};
use crate::{Error, StrategySpec, Variant};

fn strategy(kind: u32, n: u32) -> Arc<dyn Strategy> {
    let named = |name: &str| name.parse::<StrategySpec>().unwrap().build().unwrap();
    match kind {
        0 => named(&format!("hold:{}", 1 + n % 30)),
        1 => named("four-turns"),
        2 => named(&format!("watch:{},{},{}", n % 5, n % 29, 1 + n % 3)),
        3 => named("strategic"),
        4 => named("fastest"),
        5 => Arc::new(from_fn(move |s| (s.turn() + s.opponent() + n) % 3 < 2)),
        _ => Arc::new(from_fn(move |s| (s.turn() + s.banked()) % 4 > n % 2)),
    }
}

fn run(simulation: &Simulation, play: impl Fn(&Batches) -> [u64; 2]) -> Result<[u64; 2]> {
    let games = simulation.games();
    let batches = Batches::new(simulation, [games - games / 3, games / 3]);
    let wins = play(&batches);
    batches.finish().map(|()| wins)
}

fn agree(players: [&dyn Strategy; 2], simulation: &Simulation) -> bool {
    let expected = run(simulation, |batches| through_engine(players, batches)).unwrap();
    Instructions::available().all(|instructions| {
        let kernel = Kernel::new(players, simulation.rules(), instructions).unwrap();
        run(simulation, |batches| kernel.play(batches)).unwrap() == expected
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_equal_the_engines(
        variant in proptest::sample::select(Variant::ALL),
        goal in 1..70_u32,
        sides in proptest::sample::select(&[2, 3, 4, 6, 6, 6, 8, 9, 20, 100][..]),
        kinds in [0..7_u32, 0..7_u32],
        n in 0..1000_u32,
        games in 1..700_u64,
        seed in any::<u64>(),
    ) {
        let sides = if variant == Variant::Piglet { 2 } else { sides };
        // Small dice make long games.
        let goal = if sides < 4 { 1 + goal % 12 } else { goal };
        let rules = Rules::new(variant).with_goal(goal)?.with_sides(sides)?;
        let (a, b) = (strategy(kinds[0], n), strategy(kinds[1], n / 8));
        prop_assert_eq!(agree([&a, &b], &Simulation::new(&rules, games, seed)?), true);
    }
}

#[test]
fn lanes_are_reused_when_there_are_more_batches_than_lanes() {
    let (a, b) = (strategy(3, 0), strategy(1, 0));
    let simulation = Simulation::new(&Rules::default(), 20_001, 7).unwrap();
    assert!(agree([&a, &b], &simulation));
}

#[test]
fn a_game_with_more_rolls_than_the_limit_on_turns_is_still_counted() {
    // About 400,000 turns of 6 rolls each.
    let rules = Rules::default().with_goal(290).unwrap();
    let bold = SimpleHoldPlayer::new(290).unwrap();
    assert!(agree(
        [&bold, &bold],
        &Simulation::new(&rules, 3, 1).unwrap()
    ));
}

#[test]
fn an_endless_game_is_an_error() {
    let rules = Rules::default().with_goal(1000).unwrap();
    let bold = SimpleHoldPlayer::new(1000).unwrap();
    let kernel = Kernel::new([&bold, &bold], &rules, Instructions::fastest()).unwrap();
    let simulation = Simulation::new(&rules, 3, 1).unwrap();
    let result = run(&simulation, |batches| kernel.play(batches));
    assert!(matches!(result, Err(Error::Endless)));
}

#[test]
fn the_usual_runs_take_the_kernel_and_oversized_ones_do_not() {
    let (hold, best) = (strategy(0, 0), strategy(3, 0));
    let takes = |players, rules: Rules, games| {
        Kernel::if_worthwhile(players, &Simulation::new(&rules, games, 1).unwrap()).is_some()
    };
    let to = |goal| Rules::default().with_goal(goal).unwrap();
    assert!(takes([&hold, &best], to(100), 1000));
    assert!(takes([&hold, &hold], to(1000), 10_000));
    assert!(!takes([&hold, &hold], to(100), 10));
    assert!(!takes([&hold, &hold], to(10_000), 1_000_000));
    let huge_gains = Rules::new(Variant::BigPig).with_sides(100).unwrap();
    assert!(!takes(
        [&hold, &hold],
        huge_gains.with_goal(300).unwrap(),
        10_000
    ));
}
