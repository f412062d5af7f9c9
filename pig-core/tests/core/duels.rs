//! Exact duels.

use pig_core::exact::duel;
use pig_core::strategies::from_fn;
use pig_core::{Error, Policy, Result, Rules, Situation, Strategy};
use proptest::proptest;

use crate::common::{any_strategy, assert_near, assert_refused, named, rules, seeded, small_rules};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_duel_and_its_mirror_sum_to_1(rules in small_rules(60), a in any_strategy(), b in any_strategy()) {
        let (a, b) = (a.build(), b.build());
        let (ab, ba) = (duel(&a, &b, &rules)?, duel(&b, &a, &rules)?);
        assert_near(ab.as_first() + ba.as_second(), 1.0, 1e-12);
        assert_near(ab.win_rate() + ba.win_rate(), 1.0, 1e-12);
    }

    #[test]
    fn asking_a_built_in_gives_the_same_as_its_shortcut(rules in small_rules(50), a in any_strategy(), b in any_strategy()) {
        let (a, b) = (a.build(), b.build());
        let asked = from_fn(|situation| a.is_rolling(situation).unwrap());
        assert_near(duel(&asked, &b, &rules)?.win_rate(), duel(&a, &b, &rules)?.win_rate(), 1e-12);
    }
}

#[test]
fn almost_endless_play_for_the_goal_is_even() {
    let bold = named("hold:1000");
    for rules in [rules("classic", 1000, 6), rules("piglet", 1000, 2)] {
        assert_near(duel(&bold, &bold, &rules).unwrap().as_first(), 0.5, 1e-12);
    }
}

#[test]
fn almost_endless_wipes_go_to_the_faster_player() {
    // Both games are so long that each is a race between two exponential clocks.
    let rules = rules("two-dice", 200, 2);
    let (a, b) = (named("hold:4"), named("hold:8"));
    let turns = |strategy| {
        pig_core::exact::solo(strategy, &rules)
            .unwrap()
            .mean_turns()
    };
    let times_faster = turns(&b) / turns(&a);
    assert!(
        (15_000.0..25_000.0).contains(&times_faster),
        "{times_faster}"
    );
    let expected = times_faster / (times_faster + 1.0);
    assert_near(duel(&a, &b, &rules).unwrap().win_rate(), expected, 1e-10);
}

#[test]
fn limits_are_named() {
    let hold = named("hold");
    let counting = from_fn(|s| s.turn() < 20 + s.banked());
    let refusal = |a: &dyn Strategy, rules| duel(a, &hold, &rules).unwrap_err().to_string();
    assert!(refusal(&hold, rules("classic", 1001, 6)).ends_with("1 to 1,000, not 1001"));
    assert!(refusal(&hold, rules("two-dice", 201, 6)).contains("wiped, must be from 1 to 200"));
    assert!(
        refusal(&counting, rules("classic", 201, 6)).contains("`banked`, must be from 1 to 200")
    );
    assert!(duel(&counting, &counting, &rules("classic", 200, 6)).is_ok());
}

#[test]
fn too_many_states_are_refused() {
    let fussy = from_fn(|s| s.turn() < 1 + (s.banked() + s.opponent()) % 2);
    assert_refused(duel(&fussy, &fussy, &rules("piglet", 200, 2)), "400 MB");

    let fussy = from_fn(|s| s.turn() < 4 + (s.banked() + s.opponent()) % 2);
    let error = duel(&fussy, &fussy, &rules("two-dice", 200, 6)).unwrap_err();
    assert!(matches!(error, Error::Intractable { .. }), "{error}");
}

/// Holds at 20, and fails wherever that could not have led.
struct OnlyWhereItGoes;

impl Strategy for OnlyWhereItGoes {
    fn is_rolling(&self, s: &Situation) -> Result<bool> {
        let is_possible = matches!(s.score(), 0 | 20..=25 | 40..=50 | 60..=75 | 80..);
        if !is_possible || s.opponent() == 1 || !(2..=25).contains(&s.turn()) {
            return Err(Error::player(format!("lost at {s}")));
        }
        Ok(s.turn() < 20)
    }
}

#[test]
fn a_strategy_is_asked_only_where_it_can_go() {
    let (rules, hold) = (Rules::default(), named("hold:20"));
    let rate = |a: &dyn Strategy| duel(a, &named("strategic"), &rules).unwrap().win_rate();
    assert_near(rate(&OnlyWhereItGoes), rate(&hold), 1e-12);

    let counter = pig_core::strategies::CounterPlayer::new(OnlyWhereItGoes);
    assert_near(
        duel(&counter, &hold, &rules).unwrap().as_first(),
        0.587367621237,
        1e-9,
    );
}

#[test]
fn a_strategys_failure_is_passed_on() {
    let error = Policy::new(&OnlyWhereItGoes, &rules("classic", 100, 8)).unwrap_err();
    assert_eq!(error.to_string(), "lost at score 0, opponent 0, turn 26");
}

#[test]
fn a_policy_answers_as_its_strategy_does_and_keeps_to_its_rules() {
    let classic = Rules::default();
    let policy = Policy::new(&named("four-turns"), &classic).unwrap();
    let ask = |score, turn, banked| {
        policy.is_rolling(&Situation::new(&classic, score, 0, turn).with_banked(banked))
    };
    assert_eq!(policy.label().unwrap(), "four-turns");
    assert!(ask(28, 23, 1).unwrap() && !ask(28, 24, 1).unwrap());
    assert!(ask(80, 19, 9).unwrap() && !ask(80, 90, 9).unwrap());
    assert_refused(ask(3, 5, 1), "score 3, opponent 0, turn 5");

    assert_refused(
        duel(&policy, &policy, &rules("classic", 50, 6)),
        "classic to 100, not classic to 50",
    );
}
