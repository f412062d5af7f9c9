//! `possible_rolls`, `position` and `from_situation`.

use std::collections::{BTreeSet, HashMap, HashSet};

use pig_core::{Dice, GameState, Input, Outcome, Position, Roll, Rules, Situation, Throw};
use proptest::proptest;

use crate::any_play;
use crate::common::{any_rules, assert_near, seeded};

/// Where each roll and then a hold lead, or `None` for a move that is refused.
fn futures(state: &GameState) -> Vec<Option<Position>> {
    let rolls = state.rules().possible_rolls().map(|(roll, _)| Some(roll));
    let after = |roll| {
        let mut next = state.clone();
        let event = match roll {
            Some(roll) => next.roll(roll),
            None => next.hold(),
        };
        event.ok().map(|_| next.position())
    };
    rolls.chain([None]).map(after).collect()
}

#[test]
fn a_row_of_weight_0_is_not_a_possible_roll() {
    let rows = [
        (2, Outcome::Bust),
        (0, Outcome::Wipe),
        (6, Outcome::Gain(3)),
    ];
    let rules = Rules::builder().table(rows.map(|(weight, outcome)| Throw::new(weight, outcome)));
    let row = |number| Roll::new(&[number]).unwrap();
    assert_eq!(
        Vec::from_iter(rules.build().unwrap().possible_rolls()),
        [(row(1), 0.25), (row(3), 0.75)]
    );
}

#[test]
fn a_situation_with_no_choice_is_no_state() {
    let rules = Rules::default();
    for (score, turn) in [(0, 0), (90, 10), (0, u32::MAX)] {
        let error = GameState::from_situation(&Situation::new(&rules, score, 0, turn));
        assert_eq!(error.unwrap_err().input(), Some(Input::Position));
    }
    assert!(GameState::from_situation(&Situation::new(&rules, 100, 0, 2)).is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_probabilities_add_up_to_1_and_are_those_of_the_dice(rules in any_rules(20), seed: u64) {
        const ROLLS: u32 = 10_000;
        let possible = HashMap::<_, _>::from_iter(rules.possible_rolls());
        assert_eq!(possible.len(), rules.possible_rolls().len(), "each is listed once");
        assert_near(possible.values().sum(), 1.0, 1e-12);

        let (mut dice, mut seen) = (Dice::seeded(seed), HashMap::<_, u32>::new());
        for _ in 0..ROLLS {
            *seen.entry(dice.roll(&rules).unwrap()).or_default() += 1;
        }
        assert_eq!(HashSet::<_>::from_iter(seen.keys()), possible.keys().collect());
        for (roll, probability) in possible {
            let error = (probability * (1.0 - probability) / f64::from(ROLLS)).sqrt();
            assert_near(f64::from(seen[&roll]) / f64::from(ROLLS), probability, 5.0 * error);
        }
    }

    #[test]
    fn equal_positions_have_equal_futures(rules in any_rules(9), players in 1..4_usize) {
        // Every state that a first visit leads to, so most positions come up with other counters.
        let mut known = HashMap::new();
        let mut open = vec![GameState::new(rules.clone(), players).unwrap()];
        while let Some(state) = open.pop() {
            if let Some(earlier) = known.insert(state.position(), futures(&state)) {
                assert_eq!(earlier, known[&state.position()]);
                continue;
            }
            for (roll, _) in rules.possible_rolls() {
                let mut next = state.clone();
                open.extend(next.roll(roll).ok().map(|_| next));
            }
            let mut next = state;
            open.extend(next.hold().ok().map(|_| next));
        }
        assert_eq!(BTreeSet::from_iter(known.keys()).len(), known.len(), "Ord agrees with Eq");
    }

    #[test]
    fn a_position_shows_its_state(play in any_play()) {
        for (state, _) in play {
            let at = state.position();
            assert_eq!(
                (at.scores(), at.current(), at.turn_total(), at.can_hold()),
                (state.scores(), state.current(), state.turn_total(), state.clone().hold().is_ok())
            );
        }
    }

    #[test]
    fn a_situation_gives_back_the_position_from_its_own_seat(play in any_play()) {
        for (state, _) in play.iter().filter(|(state, _)| state.scores().len() == 2) {
            let Some(situation) = state.situation() else { continue };
            let at = GameState::from_situation(&situation).unwrap().position();
            let mut scores = state.scores().to_vec();
            scores.rotate_left(state.current());
            assert_eq!(
                (at.scores(), at.current(), at.turn_total(), at.can_hold()),
                (&scores[..], 0, state.turn_total(), true)
            );
        }
    }
}
