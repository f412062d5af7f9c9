//! Simulation against the plain loop for the same job. Our times include tabulating the strategies.

mod common;

use common::pigs::tossed_pigs;
use common::plain::{self, GOAL, Learner, Rule};
use common::{fastest, is_wanted, report, report_machine, report_peak_memory};
use pig_core::simulate::{First, Simulation, first_advantage, race, solo};
use pig_core::strategies::{
    FourTurnsPlayer, KeepPacePlayer, RandomPlayer, RollCountPlayer, SimpleHoldPlayer,
    StrategicPlayer,
};
use pig_core::{Event, Outcome, PigPlayer, Result, Rules, Situation, Strategy, Throw, Variant};

const GAMES: u64 = 2_000_000;
const PLAIN_GAMES: u64 = 400_000;
const RUNS: u32 = 7;

const HOLD_20: &Rule = &|_, _, turn, _, _| turn < 20;

fn main() -> Result<()> {
    report_machine();
    classic_duels()?;
    solitaire()?;
    players_with_state()?;
    other_strategies()?;
    other_rules()?;
    past_the_exact_goal()?;
    two_threads()?;
    report_peak_memory("peak memory", 50.0);
    Ok(())
}

fn classic_duels() -> Result<()> {
    let rules = Rules::default();
    let (hold, best, four) = (
        SimpleHoldPlayer::default(),
        StrategicPlayer::new(),
        FourTurnsPlayer::new(),
    );
    // The plain loop looks best play up in a table.
    let situation = |i: u32| Situation::new(&rules, i / GOAL / GOAL, i / GOAL % GOAL, i % GOAL);
    let rolls = (0..GOAL.pow(3)).map(|i| Strategy::is_rolling(&best, &situation(i)));
    let rolls: Vec<bool> = rolls.collect::<Result<_>>()?;
    let plain_best = |score: u32, opponent: u32, turn: u32, _: u32| {
        rolls[((score * GOAL + opponent) * GOAL + turn) as usize]
    };
    let plain_four = |score: u32, _: u32, turn: u32, banked: u32| {
        turn < (GOAL - score) / 4_u32.saturating_sub(banked).max(1)
    };

    for (bits, name, targets) in [
        (512, ", best", [10.0, 8.0]),
        (256, ", AVX2", [8.0, 7.0]),
        (128, ", portable", [3.0, 3.0]),
    ] {
        let simulation = one_thread(&rules)?.with_vector_bits(bits);
        compare(
            &format!("hold:20 against itself{name}"),
            targets[0],
            plain::hold_20_against_itself,
            || duel(&hold, &hold, &simulation),
        )?;
        compare(
            &format!("strategic against four-turns{name}"),
            targets[1],
            |games| plain::first_advantage([&plain_best, &plain_four], games),
            || duel(&best, &four, &simulation),
        )?;
    }
    Ok(())
}

/// Both sides give the turns that a point takes.
fn solitaire() -> Result<()> {
    let plain = |games| {
        let hold = |_: u32, _: u32, turn: u32, _: u32| turn < 20;
        let solo = std::hint::black_box(plain::two_dice_solitaire(&hold, games));
        let turns = (0..)
            .zip(solo.histogram)
            .map(|(turns, games)| turns * games);
        turns.sum::<u64>() as f64 / games as f64 / f64::from(GOAL)
    };
    for (bits, name) in [(256, ""), (128, ", portable")] {
        let simulation = one_thread(&Rules::new(Variant::TwoDice))?.with_vector_bits(bits);
        compare(&format!("two-dice solitaire{name}"), 3.0, plain, || {
            let stats = solo(&mut SimpleHoldPlayer::default(), &simulation)?;
            Ok(stats.mean_turns().value() / f64::from(GOAL))
        })?;
    }
    Ok(())
}

/// Holds sooner after each of its busts.
struct Nervous(u32);

impl PigPlayer for Nervous {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Ok(situation.turn() < self.0)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        if matches!(event, Event::Busted { seat, .. } if *seat == own_seat) {
            self.busted();
        }
    }

    fn reset(&mut self) {
        Learner::reset(self);
    }
}

impl Learner for Nervous {
    fn is_rolling(&mut self, _: u32, _: u32, turn: u32) -> bool {
        turn < self.0
    }

    fn busted(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    fn reset(&mut self) {
        self.0 = 25;
    }
}

/// The same player, which says that it needs only its own turns, as the plain loop assumes.
struct OwnTurnsOnly(Nervous);

impl PigPlayer for OwnTurnsOnly {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        PigPlayer::is_rolling(&mut self.0, situation)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.0.observe(own_seat, event);
    }

    fn observes_opponents(&self) -> bool {
        false
    }

    fn reset(&mut self) {
        PigPlayer::reset(&mut self.0);
    }
}

struct Steady;

impl Learner for Steady {
    fn is_rolling(&mut self, _: u32, _: u32, turn: u32) -> bool {
        turn < 20
    }
}

fn players_with_state() -> Result<()> {
    let simulation = one_thread(&Rules::default())?;
    let rate = |a: &mut dyn PigPlayer, b: &mut dyn PigPlayer| {
        Ok(first_advantage(a, b, &simulation)?.win_rate().value())
    };
    let hears_all: fn() -> Box<dyn PigPlayer> = || Box::new(Nervous(0));
    let hears_own: fn() -> Box<dyn PigPlayer> = || Box::new(OwnTurnsOnly(Nervous(0)));
    for (player, name) in [(hears_all, ""), (hears_own, ", own turns")] {
        compare(
            &format!("a player with state against hold:20{name}"),
            1.3,
            |games| plain::learners([&mut Nervous(0), &mut Steady], games),
            || rate(&mut *player(), &mut SimpleHoldPlayer::default()),
        )?;
        compare(
            &format!("two players with state{name}"),
            1.0,
            |games| plain::learners([&mut Nervous(0), &mut Nervous(0)], games),
            || rate(&mut *player(), &mut *player()),
        )?;
    }
    Ok(())
}

fn other_strategies() -> Result<()> {
    use rand::RngExt;

    let simulation = one_thread(&Rules::default())?;
    let classic = |rule, games| plain::table(rule, plain::one_die, [0; 2], GOAL, games);
    let (hold, five, random) = (
        SimpleHoldPlayer::default(),
        RollCountPlayer::new(5)?,
        RandomPlayer::default(),
    );
    compare(
        "rolls:5 against itself",
        1.5,
        |games| classic(&|_, _, _, rolls, _| rolls < 5, games),
        || duel(&five, &five, &simulation),
    )?;
    compare(
        "random against itself",
        1.5,
        |games| classic(&|_, _, _, _, rng| rng.random(), games),
        || duel(&random, &random, &simulation),
    )?;
    compare(
        "a race of four",
        1.5,
        |games| plain::table(HOLD_20, plain::one_die, [0; 4], GOAL, games),
        || {
            let mut players = [hold; 4];
            let mut seats = players
                .each_mut()
                .map(|player| player as &mut dyn PigPlayer);
            Ok(race(&mut seats, &simulation, First::Listed)?[0]
                .win_rate()
                .value())
        },
    )?;
    compare(
        "from 60 against 70",
        1.0,
        |games| plain::table(HOLD_20, plain::one_die, [60, 70], GOAL, games),
        || duel(&hold, &hold, &simulation.clone().with_start(&[60, 70])?),
    )
}

fn other_rules() -> Result<()> {
    let hold = SimpleHoldPlayer::default();
    let doubles = Rules::builder()
        .variant(Variant::TwoDice)
        .must_roll_doubles(true);
    let simulation = one_thread(&doubles.build()?)?;
    compare(
        "two-dice, rolling on after doubles",
        1.0,
        |games| plain::table(HOLD_20, plain::two_dice::<true>, [0; 2], GOAL, games),
        || duel(&hold, &hold, &simulation),
    )?;

    let pigs = tossed_pigs();
    let scaled = |row: &Throw| Throw::new(row.weight() * 10_u64.pow(14) + 1, row.outcome());
    let heavy = pigs.table().into_iter().flatten().map(scaled);
    let heavy = Rules::builder().table(heavy).build()?;
    let spinner = |gains: std::ops::Range<u32>| {
        let bust = Throw::new(gains.len() as u64 / 5, Outcome::Bust);
        let rows = gains.map(|points| Throw::new(1, Outcome::Gain(points)));
        Rules::builder()
            .table(rows.chain([bust]))
            .goal(1000)
            .build()
    };
    for (what, target, rules, value) in [
        ("a rules file: tossed pigs", 1.5, pigs, 20),
        ("the same with weights near 10^17", 1.0, heavy, 20),
        (
            "gains of 150 to 199, to 1,000",
            1.0,
            spinner(150..200)?,
            500,
        ),
        ("gains of 1 to 300, to 1,000", 1.0, spinner(1..301)?, 500),
    ] {
        let (hold, simulation) = (SimpleHoldPlayer::new(value)?, one_thread(&rules)?);
        let roll = plain::weighted(rules.table().unwrap_or_default());
        let rule: &Rule = &move |_, _, turn, _, _| turn < value;
        compare(
            what,
            target,
            |games| plain::table(rule, &roll, [0; 2], rules.goal(), games),
            || duel(&hold, &hold, &simulation),
        )?;
    }
    Ok(())
}

fn past_the_exact_goal() -> Result<()> {
    let (a, b) = (SimpleHoldPlayer::default(), SimpleHoldPlayer::new(25)?);
    let keep_pace = KeepPacePlayer::new();
    for (what, a, goal) in [
        ("a point to 1,000 / to 1,001", &a as &dyn Strategy, 1001),
        ("a point to 1,000 / to 10,000", &a, 10_000),
        ("a point to 1,000 / to 1,001, keep-pace", &keep_pace, 1001),
    ] {
        if is_wanted(what) {
            let time = |goal: u32| -> Result<f64> {
                let (rules, games) = (Rules::default().with_goal(goal)?, 1000 * 400_000 / goal);
                let simulation = Simulation::new(&rules, games.into(), 1)?.with_threads(1);
                let simulation = simulation.with_vector_bits(256);
                let (seconds, share) = fastest(3, || duel(a, &b, &simulation));
                assert!((0.3..0.7).contains(&share?));
                Ok(seconds)
            };
            report(what, time(1000)?, time(goal)?, 0.67);
        }
    }
    Ok(())
}

fn two_threads() -> Result<()> {
    let what = "two threads against one";
    if is_wanted(what) {
        let (hold, simulation) = (
            SimpleHoldPlayer::default(),
            Simulation::new(&Rules::default(), 5 * GAMES, 1)?,
        );
        let [(one, alone), (two, shared)] = [1, 2].map(|threads| {
            let simulation = simulation.clone().with_threads(threads);
            fastest(RUNS, || duel(&hold, &hold, &simulation))
        });
        assert_eq!(alone?, shared?);
        report(what, one, two, 1.7);
    }
    Ok(())
}

fn one_thread(rules: &Rules) -> Result<Simulation> {
    let simulation = Simulation::new(rules, GAMES, 1)?.with_threads(1);
    Ok(simulation.with_vector_bits(256))
}

fn duel(mut a: &dyn Strategy, mut b: &dyn Strategy, simulation: &Simulation) -> Result<f64> {
    Ok(first_advantage(&mut a, &mut b, simulation)?
        .win_rate()
        .value())
}

/// Times two ways of estimating one share: `plain` from the games given, and `ours` from [`GAMES`].
fn compare(
    what: &str,
    target: f64,
    plain: impl Fn(u64) -> f64,
    ours: impl Fn() -> Result<f64>,
) -> Result<()> {
    if is_wanted(what) {
        // They take it in turns, so that a busy moment on the machine slows both.
        let (mut baseline, mut seconds) = (f64::MAX, f64::MAX);
        let (mut expected, mut share) = (0.0, 0.0);
        for _ in 0..RUNS {
            let (theirs, ours) = (fastest(1, || plain(PLAIN_GAMES)), fastest(1, &ours));
            (baseline, expected) = (baseline.min(theirs.0), theirs.1);
            (seconds, share) = (seconds.min(ours.0), ours.1?);
        }
        assert!(
            (share - expected).abs() < 0.004,
            "{what}: {share} against {expected}"
        );
        report(
            what,
            baseline * (GAMES / PLAIN_GAMES) as f64,
            seconds,
            target,
        );
    }
    Ok(())
}
