//! Where best play holds, for each pair of scores.

use pig_core::exact::Solution;
use pig_core::{GameState, Result};
use serde::Serialize;

/// The most scores along a side. A higher goal is shown in steps.
const SIDE: u32 = 200;

#[derive(Serialize)]
pub struct Map {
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

impl Map {
    pub fn new(solution: &Solution) -> Result<Self> {
        let goal = solution.rules().goal();
        let scores: Vec<u32> = (0..goal).step_by(goal.div_ceil(SIDE) as usize).collect();
        let row = |&score| {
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
