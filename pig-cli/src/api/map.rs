//! Where best play holds, for each pair of scores or, alone, for each score.

use std::iter;

use pig_core::exact::{Advice, Coach};
use pig_support::words;
use serde::Serialize;
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::Result;
use super::rules::with_rules;

/// The most scores along a side. A higher goal is shown in steps.
const MAX_SIDE: u32 = 200;

#[derive(Serialize)]
struct Map {
    measure: &'static str,
    scores: Vec<u32>,
    /// For each own score, the highest turn total that leaves a choice.
    last_turns: Vec<u32>,
    /// By own score, then by the opponent's or, alone, by each turn total that is short of the goal.
    cells: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
struct Cell {
    #[serde(flatten)]
    worth: Worth,
    /// The first and last turn total of each run of holds. There can be several.
    holds: Vec<[u32; 2]>,
}

/// The chance of winning at the start of the turn or, alone, the turns still needed.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Worth {
    Chance(f64),
    Turns(f64),
}

/// The map of a coach for one player or two.
pub fn draw(coach: &Coach, caller: &Caller) -> Result<Value> {
    let goal = coach.rules().goal();
    let scores: Vec<u32> = (0..goal)
        .step_by(goal.div_ceil(MAX_SIDE) as usize)
        .collect();
    let row = |&score: &u32| {
        caller.report(f64::from(score) / f64::from(goal))?;
        match coach.players() {
            1 => solo_row(coach, score, &scores),
            _ => (scores.iter().map(|&other| duel_cell(coach, [score, other]))).collect(),
        }
    };
    let map = Map {
        measure: words::measure(coach.players()),
        cells: scores.iter().map(row).collect::<Result<_>>()?,
        last_turns: scores.iter().map(|score| goal - score - 1).collect(),
        scores,
    };
    Ok(with_rules(coach.rules(), json!(map)))
}

fn duel_cell(coach: &Coach, scores: [u32; 2]) -> Result<Cell> {
    Ok(Cell {
        worth: Worth::Chance(coach.opening(scores[0], &scores[1..])?),
        holds: holds(&coach.advise_turn(scores[0], &scores[1..])?),
    })
}

fn solo_row(coach: &Coach, score: u32, turns: &[u32]) -> Result<Vec<Cell>> {
    let advice = coach.advise_turn(score, &[])?;
    let best = |at: &Advice| {
        if at.is_rolling() {
            at.roll()
        } else {
            at.hold()
        }
    };
    let by_turn =
        Vec::from_iter(iter::once(coach.opening(score, &[])?).chain(advice.iter().map(best)));
    let holds = holds(&advice);
    let cell = |&turn: &u32| {
        let worth = Worth::Turns(*by_turn.get(turn as usize)?);
        Some(Cell {
            worth,
            holds: holds.clone(),
        })
    };
    Ok(turns.iter().map_while(cell).collect())
}

/// The runs of holds in `advice`, which starts at a turn total of 1.
fn holds(advice: &[Advice]) -> Vec<[u32; 2]> {
    let mut holds: Vec<[u32; 2]> = Vec::new();
    for (turn, advice) in (1..).zip(advice) {
        match holds.last_mut() {
            _ if advice.is_rolling() => {}
            Some([_, last]) if *last + 1 == turn => *last = turn,
            _ => holds.push([turn, turn]),
        }
    }
    holds
}
