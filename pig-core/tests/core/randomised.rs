//! Strategies that count their rolls or are randomised.

use pig_core::exact::duel;
use pig_core::strategies::{from_chance, from_fn};
use pig_core::{Dice, Event, PigGame, Rules, Situation, Strategy, StrategySpec};

use crate::common::{assert_near, assert_refused, named, rules};

#[test]
fn their_names_read_back_or_are_refused() {
    for (text, full) in [
        ("random", "random:0.5"),
        ("Random: .80", "random:0.8"),
        ("random:-0", "random:0"),
        ("rolls:3", "rolls:3"),
    ] {
        assert_eq!(named(text).label().unwrap(), full);
    }
    for text in [
        "rolls",
        "rolls:0",
        "rolls:2.5",
        "random:1.1",
        "random:nan",
        "random:80%",
        "random:",
    ] {
        let error = text.parse::<StrategySpec>().unwrap_err().to_string();
        assert!(
            error.contains(text) && error.contains("for example: r"),
            "{error}"
        );
    }
}

#[test]
fn draws_move_no_roll() {
    let rolls = |name| {
        let rules = rules("classic", 10_000, 6);
        let mut game = PigGame::new(rules, [named(name)], Dice::seeded(5)).unwrap();
        let events = std::iter::from_fn(|| game.step().ok());
        events
            .filter_map(|event| event.roll().cloned())
            .take(300)
            .collect::<Vec<_>>()
    };
    assert_eq!(rolls("random"), rolls("hold:20"));
}

#[test]
fn a_game_replayed_to_any_step_makes_the_same_draws_from_there() {
    let new = || {
        PigGame::new(
            Rules::default(),
            [named("random:0.7"), named("random")],
            Dice::seeded(9),
        )
        .unwrap()
    };
    let rest = |mut game: PigGame<_>| std::iter::from_fn(move || game.step().ok());
    let whole: Vec<Event> = rest(new()).collect();
    for cut in 0..whole.len() {
        let mut game = new();
        for event in &whole[..cut] {
            if event.roll().is_some() {
                game.roll()
            } else {
                game.hold()
            }
            .unwrap();
        }
        assert!(
            rest(game).eq(whole[cut..].iter().cloned()),
            "from step {cut}"
        );
    }
}

#[test]
fn a_strategy_never_gives_two_answers_for_one_situation() {
    let rules = Rules::default();
    let situation = Situation::new(&rules, 0, 0, 5);
    assert_refused(named("random").is_rolling(&situation), "chance_of_rolling");
    assert!(named("random:1").is_rolling(&situation).unwrap());
}

#[test]
fn a_chance_that_is_none_is_refused() {
    for chance in [f64::NAN, -0.1, 1.5] {
        let wrong = from_chance(move |_| chance);
        let exact = duel(&wrong, &wrong, &Rules::default()).unwrap_err();
        let mut game = PigGame::new(Rules::default(), [wrong], Dice::seeded(1)).unwrap();
        for error in [exact, game.play_game().unwrap_err()] {
            assert!(
                error.to_string().contains("not a number from 0 to 1"),
                "{error}"
            );
        }
    }
}

#[test]
fn only_numbers_of_rolls_that_can_arise_are_asked_about() {
    let strict = from_fn(|s| {
        assert!(
            s.turn() < 12 || (2 * s.rolls()..=6 * s.rolls()).contains(&s.turn()),
            "{s:?}"
        );
        s.turn() < 20
    });
    assert_near(
        duel(&strict, &named("hold:20"), &Rules::default())
            .unwrap()
            .win_rate(),
        0.5,
        1e-12,
    );
}

#[test]
fn counting_rolls_while_watching_the_opponent_is_exact_up_to_200() {
    let watchful = from_fn(|s| s.rolls() < if s.lead() < 0 { 3 } else { 2 });
    let to = |goal| rules("classic", goal, 6);
    assert!(
        duel(&watchful, &named("rolls:2"), &to(200))
            .unwrap()
            .win_rate()
            > 0.5
    );
    assert_refused(
        duel(&watchful, &watchful, &to(201)),
        "`rolls` and `opponent`, must be from 1 to 200",
    );
    assert!(
        duel(&named("rolls:5"), &named("random"), &to(300))
            .unwrap()
            .win_rate()
            > 0.9
    );
}
