//! The environment, against games played through [`GameState`].

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;
use rand::RngExt;

use super::Environment;
use crate::seed::{self, Purpose};
use crate::simulate::tests::{any_rules, any_strategy, strategy};
use crate::strategies::from_chance;
use crate::{Dice, Error, GameState, Input, Outcome, Roll, Rules, Strategy, Throw};

struct PlainGame {
    state: GameState,
    seat: usize,
    turns_rewarded: u32,
}

impl PlainGame {
    fn play_to_choice(&mut self, opponent: Option<&dyn Strategy>, dice: &mut Dice) {
        while self.state.winner().is_none() {
            let is_rolling = match self.state.situation() {
                None => true,
                Some(_) if self.state.current() == self.seat => return,
                Some(situation) => {
                    dice.draw(opponent.unwrap().chance_of_rolling(&situation).unwrap())
                }
            };
            self.act(is_rolling.then(|| dice.roll(self.state.rules()).unwrap()));
        }
    }

    fn act(&mut self, roll: Option<Roll>) {
        match roll {
            _ if self.state.winner().is_some() => {}
            Some(roll) => drop(self.state.roll(roll).unwrap()),
            None => drop(self.state.hold().unwrap()),
        }
    }

    fn reward(&mut self) -> f64 {
        match (self.state.turns(), self.state.winner()) {
            (&[turns], _) => -f64::from(turns - std::mem::replace(&mut self.turns_rewarded, turns)),
            (_, None) => 0.0,
            (_, Some(winner)) if winner == self.seat => 1.0,
            (_, Some(_)) => -1.0,
        }
    }

    fn observation(&self) -> [u32; 3] {
        let highest = self.state.rules().goal() - 1;
        let score = |seat| {
            self.state
                .scores()
                .get(seat)
                .map_or(0, |&s: &u32| s.min(highest))
        };
        [
            score(self.seat),
            score(1 - self.seat),
            self.state.turn_total(),
        ]
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_plays_as_game_states_do(
        rules in any_rules(),
        opponent in proptest::option::weighted(0.8, any_strategy()),
        count in 1..6_usize,
        seed in any::<u64>(),
    ) {
        let opponent = opponent.map(strategy);
        let mut environment = Environment::new(&rules, opponent.clone(), count, seed).unwrap();
        let opening = GameState::new(rules.clone(), 1 + usize::from(opponent.is_some())).unwrap();
        let mut games = Vec::from_iter((0..count).map(|_| None::<PlainGame>));
        let (mut dice, mut seating) = (Dice::seeded(seed), seed::generator(seed, Purpose::Seating, 0));
        let mut agent = seed::generator(seed, Purpose::OwnGenerator, 0);

        for _ in 0..300 {
            let actions = Vec::from_iter((0..count).map(|_| agent.random_bool(0.7)));
            let rolls = Vec::from_iter((0..count).map(|_| dice.roll(&rules).unwrap()));
            let (observations, rewards, terminated, truncated) = environment.step(&actions).unwrap();
            for (index, roll) in rolls.into_iter().enumerate() {
                let was_running = games[index].is_some();
                let game = games[index].get_or_insert_with(|| PlainGame {
                    state: opening.clone(),
                    seat: usize::from(!seating.random::<bool>() && opponent.is_some()),
                    turns_rewarded: 0,
                });
                if was_running {
                    game.act(actions[index].then_some(roll));
                }
                game.play_to_choice(opponent.as_deref(), &mut dice);
                let has_ended = was_running && game.state.winner().is_some();
                assert_eq!(observations[index], game.observation());
                assert_eq!(rewards[index], if was_running { game.reward() } else { 0.0 });
                assert_eq!((terminated[index], truncated[index]), (has_ended, false));
                games[index].take_if(|_| has_ended);
            }
        }
    }
}

#[test]
fn a_game_at_the_limit_on_turns_is_truncated() {
    let table = [
        Throw::new(1 << 50, Outcome::Bust),
        Throw::new(1, Outcome::Gain(1)),
    ];
    let rules = Rules::builder().table(table).build().unwrap();
    let mut alone = Environment::new(&rules, None, 1, 1).unwrap();
    assert_eq!(alone.reset(None).unwrap(), [[0; 3]]);
    let (_, rewards, terminated, truncated) = alone.step(&[true]).unwrap();
    assert_eq!(
        (rewards[0], terminated[0], truncated[0]),
        (-1e6, false, true)
    );
}

#[test]
fn wrong_counts_and_a_failing_opponent_are_errors() {
    let rules = Rules::default();
    let none = Environment::new(&rules, None, 0, 1).unwrap_err();
    assert_eq!(none.input(), Some(Input::Games));

    let faulty = std::sync::Arc::new(from_chance(|_| 2.0));
    let mut games = Environment::new(&rules, Some(faulty), 50, 1).unwrap();
    assert_eq!(games.step(&[true]).unwrap_err().input(), Some(Input::Games));
    assert!(matches!(games.reset(None), Err(Error::Player { .. })));
}
