//! Solves the game from `possible_rolls` and `position` alone, as another crate could.

use std::collections::HashMap;

use pig_core::exact::Coach;
use pig_core::{GameState, Outcome, Rules, Throw, Variant};
use proptest::proptest;

use crate::common::{any_rules, assert_near, seeded};

/// A state for each position that can be reached, with the chance that seat 0 wins from it.
fn value_iteration(rules: &Rules) -> Vec<(GameState, f64)> {
    let mut states = vec![GameState::new(rules.clone(), 2).unwrap()];
    let mut indices = HashMap::from([(states[0].position(), 0)]);
    let mut moves = Vec::new();
    while let Some(state) = states.get(moves.len()).cloned() {
        let mut index = |next: GameState| {
            *indices.entry(next.position()).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            })
        };
        let roll = |(roll, probability)| {
            let mut next = state.clone();
            next.roll(roll).ok().map(|_| (index(next), probability))
        };
        let rolls: Vec<(usize, f64)> = rules.possible_rolls().filter_map(roll).collect();
        let mut next = state;
        moves.push((rolls, next.hold().ok().map(|_| index(next))));
    }

    let won = |state: &GameState| state.winner().map_or(0.5, |seat| f64::from(seat == 0));
    let mut values = Vec::from_iter(states.iter().map(won));
    let mut change = 1.0;
    while change > 1e-14 {
        change = 0.0_f64;
        for (index, (rolls, hold)) in moves.iter().enumerate().rev() {
            if states[index].winner().is_none() {
                let roll: f64 = rolls.iter().map(|&(next, p)| p * values[next]).sum();
                let best = [f64::max, f64::min][states[index].current()];
                let value = hold.map_or(roll, |next| best(roll, values[next]));
                change = change.max((value - values[index]).abs());
                values[index] = value;
            }
        }
    }
    states.into_iter().zip(values).collect()
}

fn assert_agrees_with_the_solution(rules: &Rules) {
    let best = Coach::new(rules, 2).unwrap();
    for (state, value) in value_iteration(rules) {
        assert_near(value, best.values(&state).unwrap()[0], 1e-9);
    }
}

#[test]
fn it_agrees_for_every_variant_forced_doubles_and_a_table() {
    let variant = |variant: &Variant| Rules::builder().variant(*variant);
    let doubles =
        [Variant::TwoDice, Variant::BigPig].map(|it| variant(&it).must_roll_doubles(true));
    let table = Rules::builder().table([
        Throw::new(21, Outcome::Bust),
        Throw::new(1, Outcome::Wipe),
        Throw::new(22, Outcome::Gain(1)),
        Throw::new(40, Outcome::Gain(5)),
        Throw::new(9, Outcome::Again(10)),
    ]);
    for rules in Variant::ALL
        .iter()
        .map(variant)
        .chain(doubles)
        .chain([table])
    {
        let rules = rules.build().unwrap();
        let goal = rules.goal().min(25);
        assert_agrees_with_the_solution(&rules.with_goal(goal).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn it_agrees_for_any_rules(rules in any_rules(14)) {
        assert_agrees_with_the_solution(&rules);
    }
}
