//! The kernel and the engine, against games played through [`PigGame`].

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy as Values, any, prop_oneof, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::batches::Batches;
use super::counts::Counts;
use super::kernel::Kernel;
use super::play::play;
use super::{First, Simulation, Tally, compare_players, engine, race, solo};
use crate::simulate::stats::GameStats;
use crate::strategies::{from_chance, from_fn};
use crate::{
    Dice, Error, Event, Outcome, PigGame, PigPlayer, Result, Rules, Situation, Strategy,
    StrategySpec, Throw, Variant,
};

fn named(name: &str) -> Arc<dyn Strategy> {
    name.parse::<StrategySpec>().unwrap().build().unwrap()
}

pub(super) fn any_strategy() -> impl Values<Value = (u32, u32)> {
    (0..12_u32, 0..1000_u32)
}

pub(super) fn strategy((kind, n): (u32, u32)) -> Arc<dyn Strategy> {
    match kind {
        0 => named(&format!("hold:{}", 1 + n % 30)),
        1 => named("four-turns"),
        2 => named(&format!("watch:{},{},{}", n % 5, n % 29, 1 + n % 3)),
        3 => named("strategic"),
        4 => named("fastest"),
        5 => named(&format!("rolls:{}", 1 + n % 11)),
        6 => named(&format!("random:0.{}", n % 10)),
        7 => Arc::new(from_fn(move |s| (s.turn() + s.opponent() + n) % 3 < 2)),
        8 => Arc::new(from_fn(move |s| (s.turn() + s.banked()) % 4 > n % 2)),
        9 => Arc::new(from_fn(move |s| s.rolls() < 1 + (s.opponent() + n) % 4)),
        10 => Arc::new(from_fn(move |s| {
            s.turn() < 3 + s.opponent() % 9 + s.banked().min(n % 3)
        })),
        _ => Arc::new(from_chance(move |s| {
            f64::from((s.turn() + s.rolls() + n) % 4) / 3.0
        })),
    }
}

pub(super) fn any_rules() -> impl Values<Value = Rules> {
    let sides = select(&[2, 3, 4, 6, 6, 6, 8, 12, 20, 100][..]);
    let dice = (
        select(Variant::ALL),
        sides,
        1..45_u32,
        1..7_u32,
        any::<bool>(),
    )
        .prop_map(|(variant, sides, goal, bad, doubles)| {
            let sides = if variant == Variant::Piglet { 2 } else { sides };
            // Small dice make long games.
            let goal = if sides < 4 { 1 + goal % 8 } else { goal };
            let usual = Rules::builder().variant(variant).sides(sides).goal(goal);
            let house = usual.clone().must_roll_doubles(doubles && sides > 3);
            let house = house.clone().bust(&[bad]).build().or(house.build());
            house.or(usual.build()).unwrap()
        });
    let points = || prop_oneof![4 => 1..12_u32, 1 => 100..160_u32];
    let outcome = prop_oneof![
        4 => points().prop_map(Outcome::Gain),
        1 => points().prop_map(Outcome::Again),
        2 => Just(Outcome::Bust),
        1 => Just(Outcome::Wipe),
    ];
    let unit = select(vec![1, 1, 7, 500, 10_u64.pow(9), 10_u64.pow(16)]);
    let table = (vec((0..4_u64, outcome), 0..7), unit, 1..45_u32).prop_map(|(rows, unit, goal)| {
        let rows = rows
            .into_iter()
            .map(|(weight, outcome)| Throw::new(weight * unit, outcome));
        // This row keeps the games short, and the weights in lowest terms.
        let rows = rows.chain([Throw::new(9 * unit + 1, Outcome::Gain(6))]);
        Rules::builder().table(rows).goal(goal).build().unwrap()
    });
    prop_oneof![dice, table]
}

/// Each of up to five seats, with its strategy, its start and the games that it starts.
fn any_seats() -> impl Values<Value = Vec<((u32, u32), u32, u64)>> {
    vec(
        (any_strategy(), prop_oneof![Just(0), 0..45_u32], 1..200_u64),
        1..=5,
    )
}

/// The batches as the documentation describes them.
fn through_pig_game<P: PigPlayer>(players: Vec<P>, batches: &Batches) -> Result<Counts> {
    let (simulation, mut counts) = (batches.simulation, Counts::default());
    let game = PigGame::new(simulation.rules().clone(), players, Dice::scripted([]))?;
    let mut game = game.with_start(&batches.start)?;
    for batch in batches.left() {
        game.set_dice(Dice::stream(simulation.seed(), batch.stream));
        for _ in 0..batch.games {
            game.restart(batch.first);
            let mut stats = GameStats::default();
            while game.state().winner().is_none() {
                stats = stats.with_turn(game.play_turn()?.points);
            }
            counts.wins[batch.first][game.state().current()] += 1;
            if batches.start.len() == 1 {
                counts.solo.add(stats);
            }
        }
    }
    Ok(counts)
}

/// Returns whether the kernel could take these games.
fn assert_all_agree(players: &[Arc<dyn Strategy>], simulation: &Simulation, games: &[u64]) -> bool {
    let players: Vec<&dyn Strategy> = players.iter().map(|player| &**player).collect();
    let run = |bits, play: &dyn Fn(&Batches) -> Option<Counts>| {
        let simulation = simulation.clone().with_vector_bits(bits);
        let batches = Batches::new(&simulation, players.len(), games).unwrap();
        let counts = play(&batches);
        batches.finish().unwrap();
        counts
    };
    let best = 512;
    let expected = run(best, &|batches| {
        Some(through_pig_game(players.clone(), batches).unwrap())
    });
    let engine = run(best, &|batches| {
        Some(engine::play_strategies(&players, batches, batches.left()))
    });
    assert_eq!(engine, expected, "the engine");
    [best, 256, 128].into_iter().all(|bits| {
        let kernel = run(bits, &|batches| {
            Some(Kernel::new(&players, batches, u64::MAX)?.play(batches))
        });
        assert!(
            kernel.is_none() || kernel == expected,
            "{bits:?}: {kernel:?}, not {expected:?}"
        );
        kernel.is_some()
    })
}

/// Writes all that it is told or asked into a log, under its seat.
struct Spy<'a>(
    Arc<dyn Strategy>,
    usize,
    &'a RefCell<Vec<(usize, String)>>,
    bool,
);

impl PigPlayer for Spy<'_> {
    fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
        Err(Error::Left)
    }

    fn chance_of_rolling(&mut self, s: &Situation) -> Result<f64> {
        self.2.borrow_mut().push((self.1, format!("{s:?}")));
        Strategy::chance_of_rolling(&self.0, s)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.2
            .borrow_mut()
            .push((self.1, format!("{own_seat} {event:?}")));
    }

    fn observes_opponents(&self) -> bool {
        self.3
    }

    fn reset(&mut self) {
        self.2.borrow_mut().push((self.1, "reset".to_owned()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_path_gives_the_same_counts(rules in any_rules(), seats in any_seats(), seed in any::<u64>()) {
        let players: Vec<_> = seats.iter().map(|seat| strategy(seat.0)).collect();
        let start: Vec<_> = seats.iter().map(|seat| seat.1 % rules.goal()).collect();
        let games: Vec<_> = seats.iter().map(|seat| seat.2).collect();
        let simulation = Simulation::new(&rules, games.iter().sum(), seed)?.with_start(&start)?;
        let took_kernel = assert_all_agree(&players, &simulation, &games);
        let reads_banked = seats.iter().any(|seat| matches!(seat.0.0, 8 | 10));
        assert!(took_kernel || reads_banked && seats.len() > 2 || rules.sides() == 100);
    }

    #[test]
    fn players_with_state_hear_what_a_game_tells_them(rules in any_rules(), seats in any_seats(), seed in any::<u64>()) {
        let start: Vec<_> = seats.iter().map(|seat| seat.1 % rules.goal()).collect();
        let games = vec![4; seats.len()];
        let simulation = Simulation::new(&rules, games.iter().sum(), seed)?.with_start(&start)?;
        let strategies: Vec<_> = seats.iter().map(|seat| strategy(seat.0)).collect();
        let logs = [RefCell::default(), RefCell::default()];
        let [mut ours, theirs] = logs.each_ref().map(|log| {
            let player = |(seat, strategy): (usize, Arc<dyn Strategy>)| -> Box<dyn PigPlayer> {
                if seats[seat].2 % 3 == 0 { Box::new(strategy) } else { Box::new(Spy(strategy, seat, log, seats[seat].2 % 4 > 0)) }
            };
            strategies.iter().cloned().enumerate().map(player).collect::<Vec<_>>()
        });
        let mut ours: Vec<_> = ours.iter_mut().map(|player| player as _).collect();
        let expected = through_pig_game(theirs, &Batches::new(&simulation, seats.len(), &games)?)?;
        assert_eq!(play(&mut ours, &simulation, &games)?, expected);
        // Each player's log is the same, though they take their turns to hear things.
        logs.iter().for_each(|log| log.borrow_mut().sort_by_key(|entry| entry.0));
        assert_eq!(logs[0], logs[1]);
    }
}

fn classic(goal: u32, games: u64) -> Simulation {
    Simulation::new(&Rules::default().with_goal(goal).unwrap(), games, 1).unwrap()
}

#[test]
fn lanes_are_reused_when_there_are_more_batches_than_lanes() {
    let players = ["strategic", "four-turns", "random:0.8"].map(named);
    for seats in 1..=3 {
        assert!(assert_all_agree(
            &players[..seats],
            &classic(100, 17_001),
            &[17_001]
        ));
    }
}

#[test]
fn the_kernel_goes_past_the_goal_of_exact_answers() {
    let takes_kernel = |names: [&str; 2], goal, start: [u32; 2]| {
        let simulation = classic(goal, 20).with_start(&start).unwrap();
        assert_all_agree(&names.map(named), &simulation, &[10, 10])
    };
    assert!(takes_kernel(["keep-pace", "hold:25"], 1001, [0, 0]));
    assert!(takes_kernel(["hold:20", "hold:25"], 10_000, [7, 300]));
    assert!(takes_kernel(
        ["when:turn < 9 + score % 9", "four-turns"],
        2049,
        [0, 2000]
    ));
    assert!(!takes_kernel(["keep-pace", "hold:25"], 2049, [0, 0]));
    let late_look = "when:turn < 20 or score > 900 and turn < opponent / 40";
    assert!(!takes_kernel([late_look, "hold:25"], 2049, [0, 0]));
}

#[test]
fn a_turn_may_pass_what_a_byte_or_a_tape_holds() {
    let table = |bust, gain| {
        let rows = [
            (1, Outcome::Bust),
            (bust, Outcome::Gain(gain)),
            (bust, Outcome::Gain(1)),
        ];
        let rows = rows.map(|(weight, outcome)| Throw::new(weight, outcome));
        Rules::builder().table(rows).goal(1000).build().unwrap()
    };
    for (rules, hold) in [
        (table(900, 1), 990),
        (table(9, 127), 128),
        (table(9, 128), 127),
        (table(2, 60_000), 300),
    ] {
        let players = [format!("hold:{hold}"), "hold:126".to_owned()].map(|name| named(&name));
        let simulation = Simulation::new(&rules, 300, 3).unwrap();
        assert!(assert_all_agree(&players, &simulation, &[200, 100]));
        assert!(assert_all_agree(&players[..1], &simulation, &[300]));
    }
}

#[test]
fn a_turn_that_no_duel_could_bring_is_left_to_the_engine() {
    // Only against 20 does it bank so little, and only a third player can then be the best with 21.
    let picky: Arc<dyn Strategy> = Arc::new(from_fn(|s| {
        s.turn() < if s.opponent() == 20 { 2 } else { 12 }
    }));
    let players = [picky, named("hold:20"), named("hold:20")];
    assert!(assert_all_agree(&players, &classic(60, 3000), &[3000]));
}

#[test]
fn games_near_the_limit_on_turns_are_counted_and_longer_ones_are_endless() {
    // A game takes a million turns on average, which is the limit.
    let rows = [
        Throw::new(999_999, Outcome::Bust),
        Throw::new(1, Outcome::Gain(1)),
    ];
    let rules = Rules::builder().table(rows).goal(1).build().unwrap();
    let (hold, mut endless) = (named("hold"), 0);
    for seed in 0..5 {
        let simulation = Simulation::new(&rules, 2, seed).unwrap();
        let batches = || Batches::new(&simulation, 2, &[1, 1]).unwrap();
        let (expected, players) = (through_pig_game(vec![&hold; 2], &batches()), [&*hold; 2]);
        let batches = batches();
        let counts = Kernel::new(&players, &batches, u64::MAX)
            .unwrap()
            .play(&batches);
        endless += u32::from(matches!(expected, Err(Error::Endless)));
        assert_eq!(
            format!("{:?}", batches.finish().map(|()| counts)),
            format!("{expected:?}")
        );
    }
    assert!((1..5).contains(&endless), "{endless}");
}

#[test]
fn the_usual_runs_take_the_kernel_and_others_do_not() {
    let takes = |players: [&dyn Strategy; 2], simulation: Simulation| {
        let batches = Batches::new(&simulation, 2, &[simulation.games()]).unwrap();
        Kernel::if_worthwhile(&players, &batches).is_some()
    };
    let (hold, best) = (named("hold"), named("strategic"));
    let watchful = from_fn(|s| s.turn() < 20 + s.opponent() / 9);
    assert!(takes([&hold, &best], classic(100, 3000)));
    assert!(takes([&hold, &hold], classic(1000, 10_000)));
    assert!(takes([&hold, &watchful], classic(100, 100_000)));
    assert!(!takes([&hold, &watchful], classic(100, 3000)));
    assert!(!takes([&hold, &hold], classic(100, 10)));
    assert!(takes([&hold, &hold], classic(10_000, 1_000_000)));
    assert!(!takes([&hold, &named("watch")], classic(10_000, 1_000_000)));
}

#[test]
fn a_strategy_in_both_seats_is_tabulated_once() {
    let questions = AtomicU64::new(0);
    let counter = from_fn(|s| {
        questions.fetch_add(1, Ordering::Relaxed);
        s.turn() < 20
    });
    let asked = |other: &mut dyn PigPlayer| {
        play(&mut [&mut &counter, other], &classic(100, 5000), &[5000]).unwrap();
        questions.swap(0, Ordering::Relaxed)
    };
    assert_eq!(asked(&mut Box::new(&counter)), asked(&mut named("hold")));
}

#[test]
fn a_watcher_can_stop_games_that_are_long() {
    for games in [100, 100_000] {
        let simulation = classic(250, games).with_watcher(|_| std::ops::ControlFlow::Break(()));
        let result = play(&mut [&mut named("hold:250")], &simulation, &[games]);
        assert!(matches!(result, Err(Error::Cancelled)), "{result:?}");
    }
}

#[test]
fn what_a_seed_gives_with_draws_tables_and_races_is_pinned() {
    let simulation = |rules: &Rules| Simulation::new(rules, 5000, 42).unwrap();
    let wins = |a, b, rules| {
        let compared = compare_players(&mut named(a), &mut named(b), &simulation(&rules));
        compared.unwrap().wins()
    };
    assert_eq!(wins("random", "rolls:5", Rules::default()), 501);

    let weights = [1279, 23, 1304, 2337, 508, 171, 373, 2, 2, 1];
    let results = "bust wipe 1 5 10 15 20 25 40 60".split(' ');
    let row = |(weight, result): (u64, &str)| Throw::new(weight, result.parse().unwrap());
    let pigs = Rules::builder().table(weights.into_iter().zip(results).map(row));
    assert_eq!(wins("hold:20", "rolls:3", pigs.build().unwrap()), 2921);

    let two_dice = Rules::builder().variant(Variant::TwoDice);
    let alone = solo(
        &mut named("hold:20"),
        &simulation(&two_dice.clone().build().unwrap()),
    )
    .unwrap();
    assert_eq!(alone.mean_turns().value(), 17.2988);

    let doubles = simulation(&two_dice.must_roll_doubles(true).build().unwrap());
    let mut players = ["hold:20", "four-turns", "random:0.8"].map(named);
    let mut seats = players.each_mut().map(|player| player as _);
    let tallies = race(
        &mut seats,
        &doubles.with_start(&[0, 10, 30]).unwrap(),
        First::Rotating,
    );
    let wins: Vec<u64> = tallies.unwrap().iter().map(Tally::wins).collect();
    assert_eq!(wins, [1348, 1802, 1850]);
}
