//! Simulation against the plain loop. Our times include tabulating the strategies.

mod common;

use common::plain::{self, GOAL};
use common::{fastest, plain_seconds_per_game, report, report_peak_memory};
use pig_core::simulate::{Simulation, first_advantage};
use pig_core::strategies::{FourTurnsPlayer, SimpleHoldPlayer, StrategicPlayer};
use pig_core::{Result, Rules, Situation, Strategy, exact};

const GAMES: u64 = 10_000_000;
const PLAIN_GAMES: u64 = 500_000;

fn main() -> Result<()> {
    let hold = SimpleHoldPlayer::default();
    let baseline = plain_seconds_per_game() * GAMES as f64;
    let one_thread = seconds(&hold, &hold, 1)?;
    report("hold:20 against itself", baseline, one_thread, 5.0);

    let (best, four) = (StrategicPlayer::new(), FourTurnsPlayer::new());
    let (baseline, ours) = (plain_strategic(&best)?, seconds(&best, &four, 1)?);
    report("strategic against four-turns", baseline, ours, 4.0);

    let two_threads = seconds(&hold, &hold, 2)?;
    report("two threads against one", one_thread, two_threads, 1.7);
    report_peak_memory("peak memory", 50.0);
    Ok(())
}

fn seconds(mut a: &dyn Strategy, mut b: &dyn Strategy, threads: usize) -> Result<f64> {
    let rules = Rules::default();
    let truth = exact::duel(a, b, &rules)?.as_first();
    let simulation = Simulation::new(&rules, GAMES, 1)?.with_threads(threads);
    let (seconds, tally) = fastest(5, || first_advantage(&mut a, &mut b, &simulation));
    assert!((tally?.win_rate().value() - truth).abs() < 0.001);
    Ok(seconds)
}

/// The plain loop's seconds for [`GAMES`], with best play looked up in a table.
fn plain_strategic(best: &StrategicPlayer) -> Result<f64> {
    let rules = Rules::default();
    let situation = |i: u32| Situation::new(&rules, i / GOAL / GOAL, i / GOAL % GOAL, i % GOAL);
    let rolls = (0..GOAL.pow(3)).map(|i| best.is_rolling(&situation(i)));
    let rolls: Vec<bool> = rolls.collect::<Result<_>>()?;

    let table = |score: u32, opponent: u32, turn: u32, _: u32| {
        rolls[((score * GOAL + opponent) * GOAL + turn) as usize]
    };
    let four = |score: u32, _: u32, turn: u32, banked: u32| {
        turn < (GOAL - score) / 4_u32.saturating_sub(banked).max(1)
    };
    let (seconds, rate) = fastest(5, || plain::first_advantage([&table, &four], PLAIN_GAMES));
    assert!((rate - 0.5470).abs() < 0.003, "the plain loop gave {rate}");
    Ok(seconds * (GAMES / PLAIN_GAMES) as f64)
}
