//! Where best play holds, for each pair of scores or, alone, for each score.

use pig_core::GameState;
use pig_core::exact::{Coach, Measure};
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
    /// By own score, then by the opponent's. Alone, each row has one cell.
    cells: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
struct Cell {
    #[serde(flatten)]
    opening: Opening,
    /// The first and last turn total of each run of holds. There can be several.
    holds: Vec<[u32; 2]>,
}

/// What the start of the turn is worth.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Opening {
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
        let cell = |scores: &[u32]| Cell::new(coach, scores);
        match coach.players() {
            1 => Ok(vec![cell(&[score])?]),
            _ => scores.iter().map(|&other| cell(&[score, other])).collect(),
        }
    };
    let map = Map {
        measure: coach.measure().name(),
        cells: scores.iter().map(row).collect::<Result<_>>()?,
        last_turns: scores.iter().map(|score| goal - score - 1).collect(),
        scores,
    };
    Ok(with_rules(coach.rules(), json!(map)))
}

impl Cell {
    /// `scores` start with that of the player to move.
    fn new(coach: &Coach, scores: &[u32]) -> Result<Self> {
        let mut holds: Vec<[u32; 2]> = Vec::new();
        for (turn, advice) in (1..).zip(coach.advise_turn(scores[0], &scores[1..])?) {
            match holds.last_mut() {
                _ if advice.is_rolling() => {}
                Some([_, last]) if *last + 1 == turn => *last = turn,
                _ => holds.push([turn, turn]),
            }
        }
        let value = coach.values(&GameState::from_scores(coach.rules().clone(), scores)?)?[0];
        let opening = match coach.measure() {
            Measure::Turns => Opening::Turns(value),
            _ => Opening::Chance(value),
        };
        Ok(Self { opening, holds })
    }
}
