//! One coach for one, two and three players.

use std::ops::ControlFlow;

use pig_core::exact::{self, Coach};
use pig_core::strategies::{FastestPlayer, NashPlayer};
use pig_core::{Dice, Error, Event, GameState, Input, PigGame, Rules, Strategy};
use proptest::prelude::any;
use proptest::{prop_assume, proptest};

use crate::common::{any_chooser, any_game, any_rules, assert_near, rules, seeded};

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn luck_and_cost_add_up_for_every_seat(rules in any_rules(24), players in 1..=3_usize, other in any_chooser(), seed in any::<u64>()) {
        prop_assume!(Coach::check(&rules, players).is_ok());
        let coach = Coach::new(&rules, players)?;
        let mut game = PigGame::new(rules.clone(), vec![other.build(); players], Dice::seeded(seed))?;
        let start = game.state().clone();
        let events: Vec<Event> = std::iter::from_fn(|| game.step().ok()).collect();
        let review = coach.review(&start, &events)?;

        for seat in 0..players {
            let (first, gained) = (review.values(seat)[0], review.luck(seat) - review.cost(seat));
            let (sum, result) = match coach.players() {
                1 => (first - gained, game.state().turns()[0].into()),
                _ => (first + gained + review.by_others(seat), f64::from(game.state().winner() == Some(seat))),
            };
            assert_near(sum, result, 1e-8);
            assert_eq!(review.values(seat)[events.len()], result);
        }
        for made in review.mistakes() {
            let advice = coach.advise(made.mistake.score, made.opponents(), made.mistake.turn)?;
            assert_eq!(advice.cost(made.mistake.rolled), made.mistake.cost);
            assert_near(made.mistake.cost, (advice.roll() - advice.hold()).abs(), 1e-9);
        }
    }

    #[test]
    fn nash_plays_as_the_coach_advises(rules in any_rules(24), players in 1..=3_usize, seed in any::<u64>()) {
        prop_assume!(Coach::check(&rules, players).is_ok());
        let nash = NashPlayer::new();
        let coach = nash.coach(&rules, players, &|_| ControlFlow::Continue(()))?;
        let mut game = PigGame::new(rules, vec![nash; players], Dice::seeded(seed))?;
        let start = game.state().clone();
        let events: Vec<Event> = std::iter::from_fn(|| game.step().ok()).collect();
        assert!(game.state().winner().is_some());
        assert_eq!(coach.review(&start, &events)?.mistakes(), []);
    }

    #[test]
    fn alone_the_coach_expects_the_turns_that_fastest_takes((rules, [score, _]) in any_game(60)) {
        let turns = exact::solo_from(&FastestPlayer::new(), &rules, score)?.mean_turns();
        let coach = Coach::new(&rules, 1)?;
        assert_near(coach.opening(score, &[])?, turns, 1e-9 * turns);
        assert_eq!(exact::solo_from(&NashPlayer::new(), &rules, score)?.mean_turns(), turns);
    }
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    for (rules, players, input, cause) in [
        (Rules::default(), 4, Input::Players, "not 4"),
        (rules("two-dice", 20, 6), 3, Input::Rules, "wiped"),
        (rules("classic", 151, 6), 3, Input::Goal, "150"),
    ] {
        let nash = NashPlayer::new().prepare_for(&rules, players, &|_| ControlFlow::Continue(()));
        for error in [Coach::new(&rules, players).unwrap_err(), nash.unwrap_err()] {
            let message = error.to_string();
            assert_eq!(error.input(), Some(input));
            assert!(
                message.contains(cause) && message.contains("strategic"),
                "{message}"
            );
        }
    }
    assert!(Coach::check(&rules("classic", 150, 6), 3).is_ok());
    assert!(Coach::check(&Rules::default(), 0).is_err());
}

#[test]
fn a_question_must_fit_the_game_that_was_solved() {
    let rules = rules("classic", 10, 6);
    let coach = Coach::new(&rules, 3).unwrap();
    let input = |opponents: &[u32], turn| coach.advise(2, opponents, turn).unwrap_err().input();
    assert_eq!(input(&[3], 2), Some(Input::Players));
    assert_eq!(input(&[3, 10], 2), Some(Input::Position));
    assert_eq!(input(&[3, 4], 8), Some(Input::Position));
    assert!(coach.values(&GameState::new(rules, 2).unwrap()).is_err());
}

#[test]
fn a_stopped_solve_starts_afresh() {
    let (nash, rules) = (NashPlayer::new(), rules("classic", 20, 6));
    for players in 1..=3 {
        let stopped = nash.coach(&rules, players, &|_| ControlFlow::Break(()));
        assert!(matches!(stopped, Err(Error::Cancelled)));
        let coach = nash.coach(&rules, players, &|_| ControlFlow::Continue(()));
        assert_eq!(coach.unwrap().players(), players);
    }
}
