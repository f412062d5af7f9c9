//! The solver against textbook value iteration, and the exact watch sweep against the plain loop.
//! Everything runs on one thread.

mod common;

use common::textbook::Textbook;
use common::{fastest, plain_seconds_per_game, report, report_peak_memory};
use pig_core::exact::{self, Solution};
use pig_core::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use pig_core::{Policy, Result, Rules, Variant};

fn main() -> Result<()> {
    let to_100 = solve(Variant::Classic, 100.0)?;
    solve(Variant::TwoDice, 5.0)?;

    let (ours, found) = fastest(2, watch_sweep);
    let (winner, candidates) = found?;
    assert_eq!(winner.to_string(), "watch:24,21,7");
    let baseline = plain_seconds_per_game() * 10_000.0 * f64::from(candidates);
    report("exact watch sweep", baseline, ours, 50.0);

    let rules = Rules::default().with_goal(1000)?;
    let (to_1000, solution) = fastest(2, || Solution::new(&rules).map(|s| s.first_player_wins()));
    assert!((0.5..0.53).contains(&solution?));
    let what = "classic to 1,000, against 1,000 solves to 100";
    report(what, 1000.0 * to_100, to_1000, 1.0);
    report_peak_memory("peak memory", 512.0);
    Ok(())
}

fn solve(variant: Variant, target: f64) -> Result<f64> {
    let rules = Rules::new(variant);
    let (baseline, textbook) = fastest(3, || Textbook::solve(&rules, 1e-9).chance(0, 0, 0));
    let (ours, solution) = fastest(20, || Solution::new(&rules));
    assert!((solution?.first_player_wins() - textbook).abs() < 1e-7);
    report(&format!("solve {rules}"), baseline, ours, target);
    Ok(ours)
}

/// The best candidate against `hold:25`, and how many there were.
fn watch_sweep() -> Result<(WatchOpponentPlayer, u32)> {
    let rules = Rules::default();
    let opponent = Policy::new(&SimpleHoldPlayer::new(25)?, &rules)?;
    let (mut best, mut candidates) = ((0.0, WatchOpponentPlayer::new(0, 0, 1)?), 0);
    for close in 5..=50 {
        for base in 5..=50 {
            for divisor in 5..=50 {
                let candidate = WatchOpponentPlayer::new(close, base, divisor)?;
                let rate = exact::duel(&candidate, &opponent, &rules)?.win_rate();
                if rate > best.0 {
                    best = (rate, candidate);
                }
                candidates += 1;
            }
        }
    }
    Ok((best.1, candidates))
}
