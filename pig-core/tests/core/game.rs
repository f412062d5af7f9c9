//! `PigGame` and its seats.

use pig_core::strategies::from_fn;
use pig_core::{
    Dice, Error, Event, GameState, PigGame, PigPlayer, Result, Rules, Situation, limits,
};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{any_strategy, named, rules, seeded, small_rules};

fn shown<P>(game: &PigGame<P>) -> Vec<String> {
    game.seats().map(|seat| seat.to_string()).collect()
}

#[test]
fn seats_are_named_and_can_be_renamed() {
    let players: Vec<Box<dyn PigPlayer>> = vec![
        Box::new(named("hold")),
        Box::new(named("four-turns")),
        Box::new(named("hold:20")),
        Box::new(from_fn(|_| false)),
    ];
    let state = GameState::from_scores(Rules::default(), &[1, 2, 3, 4]).unwrap();
    let game = PigGame::from_state(state, players, Dice::seeded(1)).unwrap();
    assert_eq!(
        shown(&game),
        [
            "hold:20: 1",
            "four-turns: 2",
            "hold:20 (2): 3",
            "Player 4: 4"
        ]
    );
}

#[test]
fn the_win_record_outlives_a_reset_and_a_rematch_moves_the_start() {
    let players = [named("hold:9"), named("hold:8"), named("hold:7")];
    let mut game = PigGame::new(rules("classic", 6, 6), players, Dice::scripted([6; 5])).unwrap();
    let mut winners = Vec::new();
    for next in [
        PigGame::reset,
        PigGame::rematch,
        PigGame::reset,
        PigGame::rematch,
        PigGame::rematch,
    ] {
        let winner = game.play_game().unwrap();
        assert!(
            game.seats()
                .map(|seat| (seat.won(), seat.score()))
                .eq((0..3).map(|s| (s == winner, 6 * u32::from(s == winner))))
        );
        winners.push(winner);
        next(&mut game);
    }
    assert_eq!(winners, [0, 0, 1, 1, 2]);
    assert_eq!(
        game.seats().map(|seat| seat.wins()).collect::<Vec<_>>(),
        [2, 2, 1]
    );
    assert_eq!(
        game.state(),
        &GameState::new(rules("classic", 6, 6), 3).unwrap()
    );
}

#[derive(Default)]
struct Quitter {
    heard: Vec<(usize, Event)>,
    goal: u32,
}

impl PigPlayer for Quitter {
    fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
        Err(Error::Left)
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        self.goal = rules.goal();
        Ok(())
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.heard.push((own_seat, event.clone()));
    }
}

#[test]
fn a_player_may_leave_and_its_owner_gets_it_back() {
    let players = [Quitter::default(), Quitter::default()];
    let mut game = PigGame::new(Rules::default(), players, Dice::scripted([4])).unwrap();
    let opening = game.step().unwrap();
    assert!(matches!(game.play_game(), Err(Error::Left)));
    assert_eq!(
        (game.state().turn_total(), game.players()[0].goal),
        (4, 100)
    );
    let held = game.hold().unwrap();
    assert_eq!(game.players()[1].heard, [(1, opening), (1, held)]);
}

#[test]
fn a_player_may_hear_only_its_own_turns() {
    struct OwnTurnsOnly(Vec<usize>);

    impl PigPlayer for OwnTurnsOnly {
        fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
            Ok(false)
        }

        fn observe(&mut self, _: usize, event: &Event) {
            self.0.push(event.seat());
        }

        fn observes_opponents(&self) -> bool {
            false
        }
    }

    let players = [OwnTurnsOnly(Vec::new()), OwnTurnsOnly(Vec::new())];
    let mut game = PigGame::new(Rules::default(), players, Dice::scripted([4, 1])).unwrap();
    game.play_turn().unwrap();
    game.play_turn().unwrap();
    let heard = Vec::from_iter(game.players().iter().map(|player| player.0.clone()));
    assert_eq!(heard, [vec![0, 0], vec![1]]);
}

#[test]
fn a_refused_roll_uses_no_dice() {
    let mut game = PigGame::new(
        rules("classic", 2, 6),
        [named("hold")],
        Dice::scripted([2, 5]),
    )
    .unwrap();
    game.play_game().unwrap();
    assert!(matches!(game.step(), Err(Error::IllegalMove { .. })));
    game.reset();
    assert_eq!(game.roll().unwrap().roll().unwrap().faces(), [5]);
}

#[test]
fn each_seat_needs_a_player_that_can_play() {
    let state = GameState::new(Rules::default(), 2).unwrap();
    assert!(PigGame::from_state(state, [named("hold")], Dice::seeded(1)).is_err());
    assert!(
        PigGame::new(
            rules("classic", 1001, 6),
            [named("strategic")],
            Dice::seeded(1)
        )
        .is_err()
    );
}

#[test]
fn a_game_stops_at_the_limit_on_turns() {
    let players = [named("hold:100"), named("hold:100")];
    let mut game = PigGame::new(rules("piglet", 100, 2), players, Dice::seeded(1)).unwrap();
    let error = game.play_game().unwrap_err();
    assert!(error.input().is_none() && error.to_string().contains("1,000,000 turns"));
    assert_eq!(game.state().turns(), [limits::TURNS / 2; 2]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_seed_replays_and_so_do_the_events(rules in small_rules(40), picks in vec(any_strategy(), 1..=10), seed in any::<u64>()) {
        let new_game = || PigGame::new(rules.clone(), picks.iter().map(|pick| pick.build()), Dice::seeded(seed));
        let (mut whole, mut stepped) = (new_game()?, new_game()?);
        whole.play_game()?;
        let mut replayed = GameState::new(rules.clone(), picks.len())?;
        while let Ok(event) = stepped.step() {
            let again = match event.roll() {
                Some(roll) => replayed.roll(roll.clone())?,
                None => replayed.hold()?,
            };
            assert_eq!(again, event);
        }
        assert_eq!(&replayed, whole.state());
    }
}
