//! Saving dice, and with them a game in progress.

use pig_core::strategies::RandomPlayer;
use pig_core::{Dice, Die, GameState, PigGame, Rules};
use proptest::prelude::any;
use proptest::proptest;
use serde_json::json;

use crate::common::{any_rules, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_saved_game_goes_on_with_the_same_rolls_and_draws(
        rules in any_rules(60),
        seed in any::<u64>(),
        stream in 0..3_u64,
        steps in 0..60,
    ) {
        let players = || [RandomPlayer::default(); 2];
        let mut game = PigGame::new(rules, players(), Dice::stream(seed, stream))?;
        (0..steps).for_each(|_| _ = game.step());
        let saved = (game.state(), game.dice());
        let copies: [(GameState, Dice); 2] = [
            serde_json::from_str(&serde_json::to_string(&saved)?)?,
            postcard::from_bytes(&postcard::to_allocvec(&saved).unwrap()).unwrap(),
        ];

        let rest = |game: &mut PigGame<_>| Vec::from_iter((0..200).map_while(|_| game.step().ok()));
        let expected = rest(&mut game);
        for (state, dice) in copies {
            assert_eq!(rest(&mut PigGame::from_state(state, players(), dice)?), expected);
        }
    }
}

#[test]
fn the_stored_forms_stay_readable() {
    let faces = |dice: &mut Dice| [(); 30].map(|()| Die::default().roll(dice).ok());
    for (mut dice, stored) in [
        (
            Dice::seeded(42),
            json!({"seeded": {"seed": 42, "stream": 0, "words": 1, "sides": 6, "faces_left": 19, "rolls": 1}}),
        ),
        (
            Dice::scripted([4, 1, 6]),
            json!({"scripted": {"faces": [1, 6], "rolls": 1}}),
        ),
    ] {
        dice.roll(&Rules::default()).unwrap();
        assert_eq!(json!(dice), stored);
        let mut copy = serde_json::from_value(stored).unwrap();
        assert_eq!(faces(&mut copy), faces(&mut dice));
    }
}

#[test]
fn dice_from_a_closure_cannot_be_saved() {
    let error = serde_json::to_string(&Dice::from_words(|| 1)).unwrap_err();
    assert!(error.to_string().contains("closure"), "{error}");
}

#[test]
fn a_state_that_no_dice_reach_is_refused() {
    for (key, value, cause) in [
        ("sides", 0, "sides"),
        ("faces_left", 20, "faces_left"),
        ("words", 0, "faces_left"),
        ("words", u64::MAX, "words"),
        ("rolls", u64::MAX, "rolls"),
    ] {
        let mut stored = json!({"seeded": {"seed": 1, "stream": 0, "words": 1, "sides": 6, "faces_left": 3, "rolls": 1}});
        stored["seeded"][key] = value.into();
        let error = serde_json::from_value::<Dice>(stored).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
