//! A search agent that knows no rule of Pig, so it plays any variant, graded exactly.

use std::collections::HashMap;

use pig_core::exact::{self, Solution};
use pig_core::{GameState, Position, Result, Rules, Situation, Strategy, Variant};

/// Expectimax, looking this many steps ahead.
struct Expectimax(u32);

/// The value of each position that has been searched, by the steps that were left.
type Cache = HashMap<(Position, u32), f64>;

impl Strategy for Expectimax {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        let (state, mut cache) = (GameState::from_situation(situation)?, Cache::new());
        Ok(roll(&state, self.0, &mut cache)? > hold(&state, self.0, &mut cache)?)
    }
}

/// The chance that seat 0 wins, if all the others play against it.
fn value(state: &GameState, depth: u32, cache: &mut Cache) -> Result<f64> {
    if let Some(winner) = state.winner() {
        return Ok(f64::from(winner == 0));
    }
    if depth == 0 {
        return estimate(state);
    }
    let position = state.position();
    if let Some(&known) = cache.get(&(position, depth)) {
        return Ok(known);
    }
    let mut best = roll(state, depth, cache)?;
    if position.can_hold() {
        let better = if state.current() == 0 {
            f64::max
        } else {
            f64::min
        };
        best = better(best, hold(state, depth, cache)?);
    }
    cache.insert((position, depth), best);
    Ok(best)
}

fn roll(state: &GameState, depth: u32, cache: &mut Cache) -> Result<f64> {
    let mut mean = 0.0;
    for (roll, probability) in state.rules().possible_rolls() {
        let mut next = state.clone();
        next.roll(roll)?;
        mean += probability * value(&next, depth - 1, cache)?;
    }
    Ok(mean)
}

fn hold(state: &GameState, depth: u32, cache: &mut Cache) -> Result<f64> {
    let mut next = state.clone();
    next.hold()?;
    value(&next, depth - 1, cache)
}

/// A rough guess from the lead, in which the dice are worth a little and a turn total is banked.
fn estimate(state: &GameState) -> Result<f64> {
    let mut state = state.clone();
    if state.position().can_hold() {
        state.hold()?;
    }
    let (scores, goal) = (state.scores(), f64::from(state.rules().goal()));
    let rival = scores[1..].iter().max().copied().unwrap_or(0);
    let lead = (f64::from(scores[0]) - f64::from(rival)) / goal;
    let dice = if state.current() == 0 { 0.1 } else { -0.1 };
    Ok(0.5 + 0.4 * (lead + dice))
}

fn main() -> Result<()> {
    println!("rules            depth  wins against best play  exploitability");
    for (variant, goal) in [(Variant::Classic, 40), (Variant::Piglet, 10)] {
        let rules = Rules::new(variant).with_goal(goal)?;
        let best = Solution::new(&rules)?;
        for depth in [1, 4] {
            let grade = exact::grade(&Expectimax(depth), &best, 0)?;
            let wins = 100.0 * grade.win_rate();
            let exploitability = 100.0 * grade.exploitability().unwrap_or(f64::NAN);
            let name = rules.to_string();
            println!("{name:<15}  {depth:>5}  {wins:>21.2}%  {exploitability:>7.2} points");
        }
    }
    Ok(())
}
