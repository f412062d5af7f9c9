//! Where best play holds, for each pair of scores.

use pig_core::exact::Solution;
use pig_core::{GameState, Rules};
use serde::Serialize;
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::Result;
use super::rules::with_rules;
use super::strategies::Strategies;

/// The most scores along a side. A higher goal is shown in steps.
const MAX_SIDE: u32 = 200;

#[derive(Serialize)]
struct Map {
    scores: Vec<u32>,
    /// For each own score, the highest turn total that leaves a choice.
    last_turns: Vec<u32>,
    /// By own score, then by the opponent's.
    cells: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
struct Cell {
    /// Of winning, at the start of the turn.
    chance: f64,
    /// The first and last turn total of each run of holds. There can be several.
    holds: Vec<[u32; 2]>,
}

pub fn draw(rules: &Rules, strategies: &Strategies, caller: &Caller) -> Result<Value> {
    let best = strategies.best(rules, caller)?;
    let draw = || Map::new(best.solution(rules)?, caller);
    Ok(with_rules(
        rules,
        json!(strategies.solving.pass(caller, draw)?),
    ))
}

impl Map {
    fn new(solution: &Solution, caller: &Caller) -> Result<Self> {
        let goal = solution.rules().goal();
        let scores: Vec<u32> = (0..goal)
            .step_by(goal.div_ceil(MAX_SIDE) as usize)
            .collect();
        let row = |&score| {
            caller.report(f64::from(score) / f64::from(goal))?;
            let cell = |&opponent| Cell::new(solution, score, opponent);
            scores.iter().map(cell).collect()
        };
        Ok(Self {
            cells: scores.iter().map(row).collect::<Result<_>>()?,
            last_turns: scores.iter().map(|score| goal - score - 1).collect(),
            scores,
        })
    }
}

impl Cell {
    fn new(solution: &Solution, score: u32, opponent: u32) -> Result<Self> {
        let mut holds: Vec<[u32; 2]> = Vec::new();
        for (turn, advice) in (1..).zip(solution.advise_turn(score, opponent)?) {
            match holds.last_mut() {
                _ if advice.is_rolling() => {}
                Some([_, last]) if *last + 1 == turn => *last = turn,
                _ => holds.push([turn, turn]),
            }
        }
        let start = GameState::from_scores(solution.rules().clone(), &[score, opponent])?;
        Ok(Self {
            chance: solution.chance(&start)?,
            holds,
        })
    }
}
