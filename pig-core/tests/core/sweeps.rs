//! The values that a sweep tries when none are given.

use std::ops::RangeInclusive;

use pig_core::Rules;
use pig_core::study::{Entrant, Lab, Opponents};
use proptest::proptest;

use crate::common::{any_rules, any_strategy, named, rules, seeded};

fn leaders(lab: &Lab, values: RangeInclusive<u32>, opponents: Opponents) -> Vec<String> {
    let ranking = lab
        .sweep(Entrant::holds(values).unwrap(), opponents)
        .unwrap();
    ranking.leaders().map(|s| s.name.clone()).collect()
}

fn assert_same_leaders(rules: &Rules, opponents: Opponents) {
    let lab = Lab::exact(rules).unwrap();
    assert_eq!(
        leaders(&lab, lab.hold_values(opponents).unwrap(), opponents),
        leaders(&lab, 1..=rules.goal().max(2), opponents),
        "{rules}"
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_default_hold_values_have_the_leaders_of_all(rules in any_rules(60), rival in any_strategy()) {
        let rival = Entrant::new(rival.build());
        for opponents in [Opponents::EachOther, Opponents::One(&rival), Opponents::Nobody] {
            assert_same_leaders(&rules, opponents);
        }
    }
}

#[test]
fn a_search_that_stops_short_of_the_goal_misses_nothing() {
    assert_same_leaders(&rules("classic", 120, 4), Opponents::EachOther);
}

#[test]
fn the_classic_game_has_the_ranges_of_the_assignment() {
    let rival = Entrant::new(named("hold:25"));
    let rules = Rules::default();
    for lab in [Lab::exact(&rules), Lab::simulated(&rules, 2, 1)] {
        let lab = lab.unwrap();
        assert_eq!(lab.hold_values(Opponents::EachOther).unwrap(), 15..=35);
        assert_eq!(lab.hold_values(&rival).unwrap(), 15..=35);
        assert_eq!(lab.watch_values(&rival).unwrap(), [5..=50, 5..=50, 5..=50]);
    }
}

#[test]
fn hold_values_follow_an_opponent_that_must_play_real_games() {
    let live = Entrant::player("bold", || named("hold:60"));
    let lab = Lab::simulated(&rules("classic", 60, 20), 2000, 1).unwrap();
    assert!(lab.hold_values(&live).unwrap().contains(&60));
}

#[test]
fn watch_values_follow_the_best_past_50() {
    let lab = Lab::exact(&rules("classic", 150, 12)).unwrap();
    let [close, ..] = lab.watch_values(&Entrant::new(named("hold:75"))).unwrap();
    assert!(*close.end() > 60, "{close:?}");
}
