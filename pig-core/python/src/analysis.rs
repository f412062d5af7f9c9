//! The exact and simulated answers.

use std::collections::BTreeMap;
use std::sync::Arc;

use numpy::ndarray::Array3;
use numpy::{IntoPyArray, PyArray3};
use pig_core::exact::{self, Coach, Solution};
use pig_core::simulate::First;
use pig_core::study::{DuelResult, Lab};
use pig_core::{Error, seed};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::inputs::{PyRules, PyStrategy};
use crate::interrupt::interruptible;

type ByName<T> = BTreeMap<&'static str, T>;

#[derive(IntoPyObject)]
pub struct Grade {
    win_rate: f64,
    exploitability: Option<f64>,
    losses: ByName<ByName<ByName<f64>>>,
    mistakes: Vec<Mistake>,
    summary: String,
}

#[derive(IntoPyObject)]
struct Mistake {
    score: u32,
    opponent: u32,
    turn: u32,
    action: &'static str,
    cost: f64,
    per_game: f64,
    loss: f64,
}

#[pyfunction]
pub fn grade(
    py: Python<'_>,
    strategy: &PyStrategy,
    rules: &PyRules,
    top: usize,
) -> PyResult<Grade> {
    let top = if top == 0 { usize::MAX } else { top };
    let grade = interruptible(py, |cancel| {
        let solution = Solution::with_progress(&rules.0, &cancel.progress())?;
        exact::Grade::with_progress(&strategy.0, &solution, top, &cancel.progress())
    })?;
    let name = strategy.0.label().unwrap_or_else(|| "The policy".into());
    let mistakes = grade.mistakes().iter().map(|graded| Mistake {
        score: graded.mistake.score,
        opponent: graded.mistake.opponent,
        turn: graded.mistake.turn,
        action: if graded.mistake.rolled {
            "roll"
        } else {
            "hold"
        },
        cost: graded.mistake.cost,
        per_game: graded.per_game,
        loss: graded.loss(),
    });
    Ok(Grade {
        win_rate: grade.win_rate(),
        exploitability: grade.exploitability(),
        losses: grade.losses(),
        mistakes: mistakes.collect(),
        summary: grade.summary(&name).join("\n"),
    })
}

#[derive(IntoPyObject)]
pub struct Duel {
    win_rate: f64,
    as_first: f64,
    as_second: f64,
}

#[pyfunction]
pub fn duel(py: Python<'_>, a: &PyStrategy, b: &PyStrategy, rules: &PyRules) -> PyResult<Duel> {
    let duel = play(py, Lab::exact(&rules.0).or_raise()?, a, b)?;
    let [as_first, as_second] = duel.by_seat.expect("each side goes first in turn");
    Ok(Duel {
        win_rate: duel.win_rate.value,
        as_first: as_first.value,
        as_second: as_second.value,
    })
}

#[derive(IntoPyObject)]
pub struct Comparison {
    win_rate: f64,
    ci95: Option<(f64, f64)>,
    wins: Option<(u64, u64)>,
    seed: u64,
}

#[pyfunction]
pub fn compare(
    py: Python<'_>,
    a: &PyStrategy,
    b: &PyStrategy,
    rules: &PyRules,
    games: u64,
    seed: Option<u64>,
) -> PyResult<Comparison> {
    let seed = seed.unwrap_or_else(seed::fresh);
    let duel = play(py, Lab::simulated(&rules.0, games, seed).or_raise()?, a, b)?;
    Ok(Comparison {
        win_rate: duel.win_rate.value,
        ci95: duel.win_rate.ci95.map(Into::into),
        wins: duel.wins.map(Into::into),
        seed,
    })
}

fn play(py: Python<'_>, lab: Lab, a: &PyStrategy, b: &PyStrategy) -> PyResult<DuelResult> {
    interruptible(py, |cancel| {
        let lab = lab.with_progress(cancel.progress());
        let (a, b) = (
            lab.enter("a", Arc::clone(&a.0))?,
            lab.enter("b", Arc::clone(&b.0))?,
        );
        lab.duel(&a, &b, First::Rotating)
    })
}

#[pyfunction]
pub fn solo(py: Python<'_>, strategy: &PyStrategy, rules: &PyRules) -> PyResult<f64> {
    interruptible(py, |cancel| {
        Coach::check(&rules.0, 2)?;
        strategy.0.prepare_for(&rules.0, 1, &cancel.progress())?;
        Ok(exact::solo(&strategy.0, &rules.0)?.mean_turns())
    })
}

#[derive(IntoPyObject)]
pub struct BestPlay<'py> {
    win_rate: f64,
    roll: Bound<'py, PyArray3<f64>>,
    hold: Bound<'py, PyArray3<f64>>,
    policy: Bound<'py, PyArray3<f64>>,
}

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, rules: &PyRules) -> PyResult<BestPlay<'py>> {
    let shape = [rules.axis_length()?; 3];
    let (win_rate, arrays) = interruptible(py, |cancel| {
        let (goal, progress) = (rules.0.goal(), cancel.progress());
        let coach = Coach::with_progress(&rules.0, 2, &progress)?;
        let [mut roll, mut hold, mut policy] =
            [f64::NAN, f64::NAN, 0.0].map(|value| Array3::from_elem(shape, value));
        for score in 0..goal {
            if progress(0.0).is_break() {
                return Err(Error::Cancelled);
            }
            for opponent in 0..goal {
                let at = |turn| [score as usize, opponent as usize, turn];
                roll[at(0)] = coach.opening(score, &[opponent])?;
                policy[at(0)] = 1.0;
                for (turn, advice) in (1..).zip(coach.advise_turn(score, &[opponent])?) {
                    roll[at(turn)] = advice.roll();
                    hold[at(turn)] = advice.hold();
                    policy[at(turn)] = advice.is_rolling().into();
                }
            }
        }
        Ok((coach.opening(0, &[0])?, [roll, hold, policy]))
    })?;
    let [roll, hold, policy] = arrays.map(|array| array.into_pyarray(py));
    Ok(BestPlay {
        win_rate,
        roll,
        hold,
        policy,
    })
}
