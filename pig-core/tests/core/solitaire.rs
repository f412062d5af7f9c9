//! Exact answers for one player.

use pig_core::exact::{solo, turn_points};
use pig_core::study::{Entrant, Lab};
use pig_core::{Error, PigPlayer, Situation};
use proptest::proptest;

use crate::common::{any_strategy, assert_near, named, rules, seeded, small_rules};

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn nothing_is_faster_than_fastest(rules in small_rules(80), other in any_strategy()) {
        let fastest = solo(&named("fastest"), &rules)?.mean_turns();
        for other in [other.build(), named("strategic")] {
            assert!(fastest <= solo(&other, &rules)?.mean_turns() * (1.0 + 1e-10));
        }
    }

    #[test]
    fn a_turns_chances_sum_to_1(rules in small_rules(80), strategy in any_strategy(), score in 0..80_u32) {
        let start = Situation::new(&rules, score % rules.goal(), 0, 0);
        let points = turn_points(&strategy.build(), &start)?;
        assert_near(points.iter().map(|(_, chance)| chance).sum(), 1.0, 1e-12);
    }
}

#[test]
fn a_tiny_game_by_hand() {
    // Two heads in a row take 4 turns; banking each head takes 2 + 2.
    let rules = rules("piglet", 2, 2);
    for (name, points) in [("hold:2", 2.0), ("hold:1", 1.0)] {
        let means = Lab::exact(&rules)
            .unwrap()
            .solo(&Entrant::new(named(name)), None)
            .unwrap();
        assert_eq!(
            (means.mean_turns.value, means.mean_scoring_turn.value),
            (4.0, points)
        );
    }
    let tie = Situation::new(&rules, 0, 0, 1);
    assert!(!named("fastest").is_rolling(&tie).unwrap());
}

#[test]
fn fastest_answers_past_where_it_would_have_held() {
    let rules = rules("classic", 100, 6);
    let rolls = |turn| {
        named("fastest")
            .is_rolling(&Situation::new(&rules, 0, 0, turn))
            .unwrap()
    };
    assert!(rolls(15) && !rolls(60) && !rolls(100));
}

#[test]
fn a_turn_must_start_at_its_beginning() {
    let rules = rules("classic", 100, 6);
    for (score, turn) in [(100, 0), (0, 1)] {
        let error = turn_points(&named("hold"), &Situation::new(&rules, score, 0, turn));
        assert!(error.unwrap_err().input().is_some());
    }
}

#[test]
fn an_almost_endless_game_has_a_mean_but_no_distribution() {
    let (bold, rules) = (named("hold:100"), rules("piglet", 100, 2));
    assert_eq!(solo(&bold, &rules).unwrap().mean_turns(), 2_f64.powi(100));
    let (lab, bold) = (Lab::exact(&rules).unwrap(), Entrant::new(bold));
    assert_eq!(lab.solo(&bold, None).unwrap().histogram, None);
    let within = lab.solo(&bold, Some(1_000_000));
    assert!(matches!(within, Err(Error::Intractable { .. })));
}

#[test]
fn a_mean_too_large_for_a_number_is_an_error() {
    let error = named("fastest").prepare(&rules("two-dice", 10_000, 2));
    assert!(error.unwrap_err().to_string().contains("too large"));
}
