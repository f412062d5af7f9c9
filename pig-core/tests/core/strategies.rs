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
    let behind = [0, 6, 7, 75, 76].map(|opponent| holds_at("watch", 0, opponent, 0));
    assert_eq!(behind, [21, 21, 22, 31, 100]);
    let ahead = [6, 7, 75, 76].map(|score| holds_at("watch", score, 0, 0));
    assert_eq!(ahead, [21, 20, 11, 24]);
    assert_eq!(holds_at("watch:0,5,1", 50, 0, 0), 1);
}

#[test]
fn keep_pace_rounds_halves_up_and_races_from_71() {
    let behind = [3, 4, 70, 71].map(|opponent| holds_at("keep-pace", 0, opponent, 0));
    assert_eq!(behind, [21, 22, 30, 100]);
    let ahead = [4, 5, 12, 13, 71].map(|score| holds_at("keep-pace", score, 0, 0));
    assert_eq!(ahead, [21, 20, 20, 19, 29]);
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
