//! What a search agent builds on: chance outcomes, positions as keys, stored states and names.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

#[path = "../core/common.rs"]
#[allow(dead_code, reason = "this target uses only the generators of rules")]
mod common;
mod names;
mod positions;
#[cfg(feature = "serde")]
mod saved_dice;
#[cfg(feature = "serde")]
mod stored;
mod value_iteration;

use pig_core::{Dice, Event, GameState};
use proptest::collection::vec;
use proptest::prelude::{Strategy as Generator, any};

/// A game of random moves from random scores: each state, with the event that led to it.
fn any_play() -> impl Generator<Value = Vec<(GameState, Event)>> {
    let (scores, holds) = (vec(any::<u32>(), 1..5), vec(0..4, 1..80));
    (common::any_rules(60), scores, holds, any::<u64>()).prop_map(|(rules, scores, holds, seed)| {
        let scores = Vec::from_iter(scores.iter().map(|score| score % rules.goal() / 2));
        let mut state = GameState::from_scores(rules, &scores).unwrap();
        let mut dice = Dice::seeded(seed);
        let step = |hold| {
            let event = match state.situation() {
                Some(_) if hold == 0 => state.hold(),
                _ => state.roll(dice.roll(state.rules()).unwrap()),
            };
            Some((state.clone(), event.ok()?))
        };
        holds.into_iter().map_while(step).collect()
    })
}
