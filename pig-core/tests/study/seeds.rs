//! Which games each pairing plays.

use pig_core::simulate::{First, Simulation, compare_players};
use pig_core::study::{Entrant, Lab};
use pig_core::{Input, exact};

use crate::{hold, holding, to};

/// The win rate of pairing `number`, by the documented recipe.
fn rate([a, b]: [u32; 2], games: u64, seed: u64, number: u64) -> f64 {
    let seed = seed.wrapping_add(number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let simulation = Simulation::new(&to(30), games, seed).unwrap();
    let comparison = compare_players(&mut holding(a), &mut holding(b), &simulation);
    comparison.unwrap().win_rate().value()
}

#[test]
fn each_pairing_has_the_documented_seed() {
    let seed = u64::MAX - 5;
    let lab = Lab::simulated(&to(30), 5000, seed).unwrap();
    let duel = lab.duel(&hold(7), &hold(9), First::Rotating).unwrap();
    assert_eq!(duel.win_rate.value, rate([7, 9], 5000, seed, 0));

    let holds = Entrant::holds(10..14).unwrap();
    let sweep = lab.sweep(holds.clone(), &hold(9)).unwrap();
    assert_eq!(
        sweep.of(2).unwrap().result.value,
        rate([12, 9], 5000, seed, 2)
    );

    let table = lab.round_robin(holds.clone()).unwrap();
    assert_eq!(
        table.row(1).nth(3).unwrap().value,
        rate([11, 13], 5000, seed, 3 + 1)
    );
}

#[test]
fn a_round_robin_has_the_counts_of_the_first_release() {
    let lab = Lab::simulated(&to(100), 1000, 1).unwrap();
    let table = lab.round_robin(Entrant::holds(20..23).unwrap()).unwrap();
    let wins = |entrant| Vec::from_iter(table.row(entrant).map(|r| (r.value * 1e3).round() as u32));
    assert_eq!([wins(0), wins(1)], [[500, 499, 546], [501, 500, 497]]);
}

#[test]
fn exact_results_are_those_of_single_duels_on_any_number_of_threads() {
    let (rules, holds) = (to(40), Entrant::holds(1..=40).unwrap());
    let lab = Lab::exact(&rules).unwrap();
    let table = lab.round_robin(holds.clone()).unwrap();
    for (b, result) in (1..).zip(table.row(11)) {
        let truth = exact::duel(&holding(12), &holding(b), &rules).unwrap();
        assert!((result.value - truth.win_rate()).abs() < 1e-12, "{b}");
    }
    let alone = lab.with_threads(1).round_robin(holds).unwrap();
    assert_eq!(alone.by_mean().standings, table.by_mean().standings);
}

#[test]
fn too_many_pairings_are_refused_before_any_is_played() {
    let lab = Lab::exact(&to(100)).unwrap();
    let crowd = lab.round_robin(Entrant::holds(1..=1415).unwrap());
    assert_eq!(crowd.unwrap_err().input(), Some(Input::Games));
    let endless = Entrant::watches([1..u32::MAX, 1..u32::MAX, 1..9]).unwrap_err();
    assert!(endless.to_string().contains("over 1,000,000 candidates"));
    assert!(
        Entrant::watches([1..u32::MAX, 1..u32::MAX, 0..0])
            .unwrap()
            .is_empty()
    );
    assert!(
        lab.round_robin(Vec::new())
            .unwrap()
            .by_mean()
            .standings
            .is_empty()
    );
}
