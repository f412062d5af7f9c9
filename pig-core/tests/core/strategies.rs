//! The built-in strategies' rules.

use pig_core::{Rules, Situation};
use proptest::proptest;

use crate::common::{named, rules, seeded};

/// The first turn total at which it holds.
fn holds_at(name: &str, score: u32, opponent: u32, banked: u32) -> u32 {
    let (strategy, rules) = (named(name), Rules::default());
    let at = |turn| Situation::new(&rules, score, opponent, turn).with_banked(banked);
    (1..)
        .find(|&turn| !strategy.is_rolling(&at(turn)).unwrap())
        .unwrap()
}

#[test]
fn hold_holds_at_its_value_or_the_goal() {
    assert_eq!(holds_at("hold", 0, 99, 0), 20);
    assert_eq!(holds_at("hold:4294967295", 10, 0, 0), 90);
}

#[test]
fn four_turns_shares_out_what_is_needed() {
    for (score, banked, value) in [
        (0, 0, 25),
        (26, 1, 24),
        (51, 2, 24),
        (77, 3, 23),
        (40, 9, 60),
    ] {
        assert_eq!(holds_at("four-turns", score, 0, banked), value);
    }
}

#[test]
fn watch_truncates_toward_zero_and_races_when_close() {
    let cases = [
        (0, 0, 21),
        (0, 6, 21),
        (0, 7, 22),
        (6, 0, 21),
        (7, 0, 20),
        (0, 75, 31),
        (0, 76, 100),
        (75, 0, 11),
        (76, 0, 24),
    ];
    for (score, opponent, value) in cases {
        assert_eq!(
            holds_at("watch", score, opponent, 0),
            value,
            "{score} to {opponent}"
        );
    }
    assert_eq!(holds_at("watch:0,5,1", 50, 0, 0), 1);
}

#[test]
fn keep_pace_rounds_halves_up_and_races_from_71() {
    let cases = [
        (0, 3, 21),
        (0, 4, 22),
        (4, 0, 21),
        (5, 0, 20),
        (12, 0, 20),
        (13, 0, 19),
        (0, 70, 30),
        (0, 71, 100),
        (71, 0, 29),
    ];
    for (score, opponent, value) in cases {
        assert_eq!(
            holds_at("keep-pace", score, opponent, 0),
            value,
            "{score} to {opponent}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_built_in_answers_anything_and_holds_at_the_goal(numbers in [0..=u32::MAX, 0..=u32::MAX, 0..=u32::MAX], shifts in [26..32_u32, 0..32_u32, 0..32_u32]) {
        let rules = rules("classic", 20, 6);
        for [score, opponent, turn] in [numbers, [0, 1, 2].map(|i| numbers[i] >> shifts[i])] {
            let situation = Situation::new(&rules, score, opponent, turn).with_banked(opponent);
            for name in ["hold:99", "four-turns", "watch", "watch:0,4294967295,1", "keep-pace", "fastest", "strategic", "counter:hold"] {
                let is_rolling = named(name).is_rolling(&situation)?;
                assert!(!is_rolling || score + turn < 20, "{name} at {situation}");
            }
        }
    }
}
