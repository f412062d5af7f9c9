//! The solver: best play, and counters.

use pig_core::exact::{Coach, Solution, duel};
use pig_core::strategies::{CounterPlayer, StrategicPlayer, from_fn};
use pig_core::{Error, GameState, PigPlayer, Roll, Rules, Situation, Strategy};
use proptest::{prop_oneof, proptest};

use crate::common::{
    any_chooser, any_rules, assert_near, assert_refused, blind_strategy, counter_or_gambler,
    first_player_wins, named, rules, seeded,
};
use crate::textbook::Textbook;

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_value_iteration(rules in any_rules(24)) {
        let (player, book) = (StrategicPlayer::new(), Textbook::solve(&rules, 1e-14));
        let solution = player.solution(&rules)?;
        assert_near(first_player_wins(solution), book.chance(0, 0, 0), 1e-10);
        for (score, opponent) in (0..rules.goal()).flat_map(|s| (0..rules.goal()).map(move |o| (s, o))) {
            for (turn, advice) in (1..).zip(Coach::from(solution.clone()).advise_turn(score, &[opponent])?) {
                let (roll, hold) = book.choices(score as usize, opponent as usize, turn as usize);
                assert_near(advice.roll(), roll, 1e-10);
                assert_near(advice.hold(), hold, 1e-10);
                let situation = Situation::new(&rules, score, opponent, turn);
                assert_eq!(player.is_rolling(&situation)?, advice.is_rolling());
            }
        }
    }

    #[test]
    fn no_strategy_beats_strategic(rules in any_rules(60), other in any_chooser()) {
        let best = StrategicPlayer::new();
        let (duel, first) = (duel(&best, &other.build(), &rules)?, first_player_wins(best.solution(&rules)?));
        assert!(duel.as_first() >= first - 1e-10 && duel.as_second() >= 1.0 - first - 1e-10);
    }

    #[test]
    fn nothing_does_better_than_a_counter(rules in any_rules(60), target in prop_oneof![blind_strategy(), counter_or_gambler()], other in any_chooser()) {
        let target = target.build();
        let countered = duel(&CounterPlayer::new(target.clone()), &target, &rules)?;
        for rival in [named("strategic"), other.build()] {
            let rival = duel(&rival, &target, &rules)?;
            assert!(countered.as_first() >= rival.as_first() - 1e-10);
            assert!(countered.as_second() >= rival.as_second() - 1e-10);
        }
    }

    #[test]
    fn strategic_cannot_be_countered(rules in any_rules(60)) {
        assert_near(duel(&named("counter:strategic"), &named("strategic"), &rules)?.win_rate(), 0.5, 1e-10);
    }
}

#[test]
fn best_play_is_not_one_hold_value() {
    let (rules, best) = (Rules::default(), StrategicPlayer::new());
    let holds = |&turn: &u32| {
        !best
            .is_rolling(&Situation::new(&rules, 41, 49, turn))
            .unwrap()
    };
    assert_eq!(
        (1..=28).filter(holds).collect::<Vec<_>>(),
        [22, 23, 24, 25, 26, 28]
    );
}

#[test]
fn hopeless_and_certain_positions_are_still_played_well() {
    let coach = Coach::new(&rules("classic", 300, 3), 2).unwrap();
    let hopeless = coach.advise(0, &[299], 50).unwrap();
    assert!(hopeless.is_rolling() && 0.0 < hopeless.hold() && hopeless.roll() < 1e-12);

    // Both chances round to 1, and only the chance of losing tells them apart.
    let certain = coach.advise(290, &[0], 5).unwrap();
    assert_eq!((certain.roll(), certain.hold()), (1.0, 1.0));
    assert!(!certain.is_rolling() && certain.cost(true) > 0.0);
}

#[test]
fn a_position_with_no_choice_is_refused() {
    let coach = Coach::new(&rules("classic", 20, 6), 2).unwrap();
    let advise = |[score, opponent, turn]: [u32; 3]| coach.advise(score, &[opponent], turn);
    for at in [
        [0, 0, 0],
        [15, 0, 5],
        [20, 0, 1],
        [0, 20, 1],
        [1, 1, u32::MAX],
    ] {
        assert!(advise(at).unwrap_err().input().is_some());
    }
    assert!(advise([15, 19, 4]).is_ok());
}

#[test]
fn the_values_of_a_state_go_by_seat() {
    let rules = rules("classic", 10, 6);
    let coach = Coach::new(&rules, 2).unwrap();
    let mut state = GameState::new(rules.clone(), 2).unwrap();
    let first = first_player_wins(&Solution::new(&rules).unwrap());
    assert_eq!(coach.values(&state).unwrap()[0], first);
    let mut after = |face| {
        state.roll(Roll::new(&[face]).unwrap()).unwrap();
        coach.values(&state).unwrap()[0]
    };
    assert_near(after(1), 1.0 - first, 1e-15);
    assert_near(
        after(6),
        1.0 - coach.advise(0, &[0], 6).unwrap().roll(),
        1e-15,
    );
    assert_eq!(after(6), 0.0);

    for (rules, players) in [(rules, 3), (Rules::default(), 2)] {
        assert!(
            coach
                .values(&GameState::new(rules, players).unwrap())
                .is_err()
        );
    }
}

#[test]
fn best_play_that_cannot_be_proved_is_an_error() {
    let error = Solution::new(&rules("two-dice", 120, 2)).unwrap_err();
    assert!(matches!(error, Error::Intractable { .. }), "{error}");
    assert!(Solution::new(&rules("two-dice", 40, 2)).is_ok());
}

#[test]
fn only_a_strategy_that_depends_on_banked_has_no_counter() {
    let rules = Rules::default();
    assert_refused(
        PigPlayer::prepare(&mut named("counter:four-turns"), &rules),
        "no counter to four-turns",
    );

    let glances = CounterPlayer::new(from_fn(|s| s.banked() < 1000 && s.turn() < 20));
    assert_near(
        duel(&glances, &named("hold:20"), &rules)
            .unwrap()
            .as_first(),
        0.587367621237,
        1e-9,
    );
}

#[test]
fn a_counter_is_right_even_where_its_target_never_goes() {
    // As a closure, best play is tabulated only where it can go. Its counter is best play itself.
    let (rules, best) = (rules("classic", 60, 6), named("strategic"));
    let target = best.clone();
    let counter = CounterPlayer::new(from_fn(move |s| target.is_rolling(s).unwrap()));
    for index in 0..60 * 60 * 60 {
        let at = Situation::new(&rules, index / 3600, index / 60 % 60, index % 60);
        assert_eq!(
            counter.is_rolling(&at).unwrap(),
            best.is_rolling(&at).unwrap(),
            "{at}"
        );
    }
}

#[test]
fn clones_share_a_solution() {
    let (rules, best) = (rules("classic", 10, 6), StrategicPlayer::new());
    let clone = best.clone();
    assert!(std::ptr::eq(
        best.solution(&rules).unwrap(),
        clone.solution(&rules).unwrap()
    ));
}

#[test]
fn one_player_serves_several_rules() {
    let best = StrategicPlayer::new();
    for goal in [10, 20, 10] {
        let solution = best.solution(&rules("classic", goal, 6)).unwrap();
        assert_eq!(Coach::from(solution.clone()).rules().goal(), goal);
    }
}
