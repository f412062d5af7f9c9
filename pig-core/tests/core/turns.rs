//! One turn: its points, when a roll stops paying, and how it is told.

use pig_core::exact::{break_even, turn_points};
use pig_core::strategies::SimpleHoldPlayer;
use pig_core::{Dice, PigGame, Rules, Situation, Variant};
use proptest::proptest;

use crate::common::{any_chooser, any_game, any_rules, assert_near, named, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_turns_chances_add_up_to_1((rules, [score, other]) in any_game(60), strategy in any_chooser()) {
        let points = turn_points(&strategy.build(), &Situation::new(&rules, score, other, 0))?;
        assert_near(points.iter().map(|(_, chance)| chance).sum(), 1.0, 1e-12);
    }

    #[test]
    fn holding_where_a_roll_stops_paying_brings_most(rules in any_rules(1)) {
        let rules = rules.with_goal(10_000)?;
        let Some(best) = break_even(&rules, 0).filter(|&best| best < 100) else { return Ok(()) };
        let start = Situation::new(&rules, 0, 0, 0);
        let mean = |hold| turn_points(&SimpleHoldPlayer::new(hold).unwrap(), &start).unwrap().mean();
        assert!((best.saturating_sub(5).max(1)..best + 5).all(|hold| mean(hold) <= mean(best) + 1e-9));
    }
}

#[test]
fn a_turn_of_five_rolls_agrees_with_the_reference() {
    let rules = Rules::default();
    let points = turn_points(&named("rolls:5"), &Situation::new(&rules, 0, 0, 0)).unwrap();
    assert_near(points.mean(), 8.03755144033, 1e-9);
    let (least, chance) = points.iter().next().unwrap();
    assert_eq!(least, 0);
    assert_near(chance, 0.598122427984, 1e-9);
}

#[test]
fn a_score_that_can_be_wiped_makes_a_roll_stop_paying_sooner() {
    // A roll brings 200/36, and loses the turn 11 times and the score once in 36.
    let rules = Rules::new(Variant::TwoDice);
    assert_eq!(
        [0, 2, 90, 500].map(|score| break_even(&rules, score)),
        [19, 18, 10, 1].map(Some)
    );
}

#[test]
fn the_opening_agrees_with_the_reference() {
    let coach = pig_core::exact::Coach::new(&Rules::default(), 2).unwrap();
    assert_near(coach.opening(22, &[0]).unwrap(), 0.694098717394, 1e-9);
}

#[test]
fn events_and_turns_read_as_sentences() {
    let players = [named("hold:10"), named("hold:20")];
    let mut game = PigGame::new(Rules::default(), players, Dice::scripted([6, 5, 3, 1])).unwrap();
    assert_eq!(
        game.step().unwrap().to_string(),
        "Player 1 rolls 6 and has a turn total of 6"
    );
    let turn = game.play_turn().unwrap();
    assert_eq!(
        turn.to_string(),
        "Player 1 banks 11 after 2 rolls, for a score of 11"
    );
    let turn = game.play_turn().unwrap();
    assert_eq!(
        turn.to_string(),
        "Player 2 busts after 2 rolls, for a score of 0"
    );
}
