//! The solver against textbook value iteration, and exact sweeps against the plain loop.
//! Everything runs on one thread. Name a part, such as `sweep`, to run only that.

mod common;

use common::pigs::tossed_pigs;
use common::textbook::Textbook;
use common::textbook_three::TextbookThree;
use common::{
    fastest, is_wanted, plain_seconds_per_game, report, report_machine, report_peak_memory,
};
use pig_core::exact::{self, Coach, Solution};
use pig_core::simulate::First;
use pig_core::strategies::{CounterPlayer, KeepPacePlayer, SimpleHoldPlayer};
use pig_core::study::{Entrant, Lab};
use pig_core::{GameState, Policy, Result, Rules, Strategy, StrategySpec, Variant};

fn main() -> Result<()> {
    report_machine();
    let (classic, two_dice) = (Rules::default(), Rules::new(Variant::TwoDice));
    // First, so that the peak of memory is its own.
    solve_for_three("solve classic for three", &classic)?;
    solve("solve classic", &classic, 100.0)?;
    solve("solve two-dice", &two_dice, 20.0)?;
    solve("solve tossed pigs", &tossed_pigs(), 5.0)?;
    grade("grade without exploitability / with, classic", &classic)?;
    grade("grade without exploitability / with, two-dice", &two_dice)?;
    watch_sweep("exact watch sweep, classic", &classic, 200.0)?;
    watch_sweep("exact watch sweep, two-dice", &two_dice, 20.0)?;
    division(
        "tabulate a formula in whole numbers / one that divides",
        &classic,
    )?;

    let what = "classic to 1,000, against 1,000 solves to 100";
    if is_wanted(what) {
        let (to_100, _) = fastest(20, || Solution::new(&classic));
        let rules = classic.with_goal(1000)?;
        let (to_1000, first) = fastest(2, || Coach::new(&rules, 2)?.opening(0, &[0]));
        assert!((0.5..0.53).contains(&first?));
        report(what, 1000.0 * to_100, to_1000, 1.0);
        report_peak_memory("peak memory", 512.0);
    }
    Ok(())
}

/// Two formulas that play alike.
fn division(what: &str, rules: &Rules) -> Result<()> {
    if is_wanted(what) {
        let tabulate = |name: &str| -> Result<f64> {
            let formula = name.parse::<StrategySpec>()?.build()?;
            let (seconds, policy) = fastest(20, || Policy::new(&formula, rules));
            policy.map(|_| seconds)
        };
        let whole = tabulate("when:8 * (turn - 22) < opponent - score")?;
        let divided = tabulate("when:turn < 22 + (opponent - score) / 8")?;
        report(what, whole, divided, 0.5);
    }
    Ok(())
}

fn solve(what: &str, rules: &Rules, target: f64) -> Result<()> {
    if is_wanted(what) {
        let (baseline, textbook) = fastest(3, || Textbook::solve(rules, 1e-9).chance(0, 0, 0));
        let (ours, solution) = fastest(20, || Solution::new(rules));
        assert!((Coach::from(solution?).opening(0, &[0])? - textbook).abs() < 1e-7);
        report(what, baseline, ours, target);
    }
    Ok(())
}

fn solve_for_three(what: &str, rules: &Rules) -> Result<()> {
    if is_wanted(what) {
        let opening = GameState::new(rules.clone(), 3)?;
        let (ours, chances) = fastest(3, || Coach::new(rules, 3)?.values(&opening));
        report_peak_memory("peak memory for three", 190.0);
        let (baseline, textbook) = fastest(2, || TextbookThree::solve(rules).chances([0; 3]));
        let mut pairs = chances?.into_iter().zip(textbook);
        assert!(pairs.all(|(ours, textbook)| (ours - textbook).abs() < 1e-4));
        report(what, baseline, ours, 5.0);
    }
    Ok(())
}

/// The work of `pig-sim grade keep-pace`. A grade always has its exploitability, so the baseline is
/// the whole less the time of solving for that best response alone.
fn grade(what: &str, rules: &Rules) -> Result<()> {
    if is_wanted(what) {
        let strategy = KeepPacePlayer::new();
        let (whole, grade) = fastest(20, || exact::grade(&strategy, &Solution::new(rules)?, 10));
        let (response, counter) = fastest(20, || {
            let counter = CounterPlayer::new(strategy);
            counter
                .prepare_for(rules, 2, &|_| std::ops::ControlFlow::Continue(()))
                .map(|()| counter)
        });
        let lead = exact::duel(&counter?, &strategy, rules)?.win_rate() - 0.5;
        assert!(
            grade?
                .exploitability()
                .is_some_and(|found| (found - lead).abs() < 1e-9)
        );
        report(what, whole - response, whole, 0.5);
    }
    Ok(())
}

/// Every `watch` with values from 5 to 50 against `hold:25`. The baseline is always 10,000 plain
/// classic games for each.
fn watch_sweep(what: &str, rules: &Rules, target: f64) -> Result<()> {
    if !is_wanted(what) {
        return Ok(());
    }
    let candidates = Entrant::watches([5..=50, 5..=50, 5..=50])?;
    let opponent = Entrant::new(SimpleHoldPlayer::new(25)?);
    let lab = Lab::exact(rules)?.with_threads(1);

    let (ours, ranking) = fastest(2, || lab.sweep(candidates.clone(), &opponent));
    let standings = ranking?.standings;
    for standing in standings.iter().step_by(997) {
        let alone = lab.duel(&candidates[standing.entrant], &opponent, First::Rotating)?;
        let error = standing.result.value - alone.win_rate.value;
        assert!(error.abs() < 1e-10, "{}", standing.name);
    }
    if !rules.can_wipe() {
        assert_eq!(standings[0].name, "watch:24,21,7");
    }
    let baseline = plain_seconds_per_game() * 10_000.0 * standings.len() as f64;
    report(what, baseline, ours, target);
    Ok(())
}
