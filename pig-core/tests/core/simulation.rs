//! Simulation, through its public functions.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use pig_core::simulate::{Simulation, compare_players, first_advantage, solo};
use pig_core::study::{Entrant, Lab};
use pig_core::{Dice, Error, Event, PigGame, PigPlayer, Result, Rules, Situation, Strategy};
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{any_strategy, assert_near, assert_refused, named, rules, seeded, small_rules};

/// Plays a strategy without being one, and keeps count of what it hears.
struct Listener {
    strategy: Arc<dyn Strategy>,
    resets: u64,
    wins: u64,
}

impl Listener {
    fn new(strategy: Arc<dyn Strategy>) -> Self {
        Self {
            strategy,
            resets: 0,
            wins: 0,
        }
    }
}

impl PigPlayer for Listener {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Strategy::is_rolling(&self.strategy, situation)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.wins += u64::from(matches!(event, Event::Won { seat, .. } if *seat == own_seat));
    }

    fn reset(&mut self) {
        self.resets += 1;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn neither_threads_nor_state_change_the_games(rules in small_rules(40), a in any_strategy(), b in any_strategy(), games in 2..4000_u64, seed in any::<u64>()) {
        let (mut a, mut b) = (a.build(), b.build());
        let simulation = Simulation::new(&rules, games, seed)?;
        let mut listener = Listener::new(a.clone());
        let expected = compare_players(&mut listener, &mut b, &simulation)?;
        assert_eq!((listener.resets, listener.wins), (games, expected.wins()));
        let alone = solo(&mut listener, &simulation)?;
        for threads in [1, 3] {
            let simulation = simulation.clone().with_threads(threads);
            assert_eq!(compare_players(&mut a, &mut b, &simulation)?, expected);
            assert_eq!(solo(&mut a, &simulation)?, alone);
        }
    }
}

#[test]
fn the_documented_batches_are_the_games_played() {
    let (rules, mut a, mut b) = (Rules::default(), named("strategic"), named("four-turns"));
    let mut wins = [0, 0];
    for (stream, games) in [(0, 128), (1, 128), (2, 128), (3, 128), (4, 45), (5, 44)] {
        let first = stream as usize % 2;
        let players = if first == 0 { [&a, &b] } else { [&b, &a] };
        let mut game = PigGame::new(rules.clone(), players, Dice::stream(9, stream)).unwrap();
        for _ in 0..games {
            wins[first] += u64::from(game.play_game().unwrap() == first);
            game.reset();
        }
    }
    let simulation = |games| Simulation::new(&rules, games, 9).unwrap();
    let compared = compare_players(&mut a, &mut b, &simulation(601)).unwrap();
    assert_eq!(compared.wins(), wins[0] + wins[1]);
    assert_near(
        compared.win_rate().value(),
        (wins[0] as f64 / 301.0 + wins[1] as f64 / 300.0) / 2.0,
        1e-15,
    );
    let started = first_advantage(&mut a, &mut b, &simulation(301)).unwrap();
    assert_eq!(started.wins(), wins[0]);
}

#[test]
fn a_seeds_result_is_pinned() {
    let simulation = Simulation::new(&Rules::default(), 10_000, 42).unwrap();
    let tally = first_advantage(&mut named("hold"), &mut named("hold"), &simulation).unwrap();
    assert_eq!(tally.wins(), 5323);
}

#[test]
fn solo_reports_what_was_seen() {
    let (rules, mut hold) = (rules("piglet", 3, 2), named("hold:2"));
    let stats = solo(&mut hold, &Simulation::new(&rules, 20_000, 1).unwrap()).unwrap();
    assert_eq!((stats.min_turns(), stats.max_turn_points()), (2, 2));
    let lab = Lab::simulated(&rules, 20_000, 1).unwrap();
    let more = lab.solo(&Entrant::new(hold), None).unwrap();
    assert_eq!(more.mean_scoring_turn.value, 1.5);
    let shares = more.histogram.unwrap().into_iter().map(|(_, share)| share);
    assert_near(shares.sum(), 1.0, 1e-12);
    // Geometric waits with chances 1/4 and 1/2 have variances 12 and 2.
    let (low, high) = stats.mean_turns().ci95();
    assert_near(high - low, 2.0 * 1.96 * (14.0_f64 / 20_000.0).sqrt(), 0.004);
}

#[test]
fn the_interval_of_a_scoring_turn_holds_the_truth_19_times_in_20() {
    let (rules, hold) = (rules("two-dice", 40, 6), Entrant::new(named("hold:15")));
    let scoring_turn = |lab: Lab| lab.solo(&hold, None).unwrap().mean_scoring_turn;
    let truth = scoring_turn(Lab::exact(&rules).unwrap()).value;
    let hits = (0..400).filter(|&seed| {
        let [low, high] = scoring_turn(Lab::simulated(&rules, 500, seed).unwrap())
            .ci95
            .unwrap();
        (low..=high).contains(&truth)
    });
    assert_near(hits.count() as f64 / 400.0, 0.95, 0.03);
}

#[test]
fn progress_counts_every_game() {
    for games in [50, 10_001] {
        let done = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&done);
        let simulation = Simulation::new(&Rules::default(), games, 1).unwrap();
        let simulation = simulation.with_watcher(move |n| {
            counter.fetch_add(n, Ordering::Relaxed);
            ControlFlow::Continue(())
        });
        compare_players(&mut named("hold"), &mut named("watch"), &simulation).unwrap();
        assert_eq!(done.load(Ordering::Relaxed), games);
    }
}

#[test]
fn an_endless_game_stops_the_run() {
    let simulation = Simulation::new(&rules("classic", 1000, 6), 1_000_000_000, 1).unwrap();
    let (mut a, mut b) = (named("hold:1000"), named("hold:1000"));
    assert!(matches!(
        first_advantage(&mut a, &mut b, &simulation),
        Err(Error::Endless { .. })
    ));
    assert!(matches!(
        solo(&mut a, &simulation),
        Err(Error::Endless { .. })
    ));
}

#[test]
fn what_cannot_be_simulated_is_refused() {
    let simulation = |goal, games| Simulation::new(&rules("classic", goal, 6), games, 1);
    assert!(simulation(100, 0).is_err() && simulation(100, 1_000_000_000_001).is_err());
    let compare = |goal, games| {
        compare_players(
            &mut named("strategic"),
            &mut named("hold"),
            &simulation(goal, games)?,
        )
    };
    assert_refused(compare(100, 1), "each side can go first");
    assert_refused(compare(5000, 100_000), "1,000, not 5000");
}
