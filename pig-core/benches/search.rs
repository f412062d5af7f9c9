//! The inner step of a search: clone a state, roll, and take its position.

mod common;

use std::hint::black_box;

use common::{fastest, report, report_machine};
use pig_core::{GameState, Result, Rules};

const STATES: u32 = 2_000_000;

fn main() -> Result<()> {
    report_machine();
    let state = GameState::from_scores(Rules::default(), &[41, 49])?;
    let (alone, _) = fastest(9, || expand(&state, |next| _ = black_box(next)));
    let with_position = || expand(&state, |next| _ = black_box(next.position()));
    let (whole, result) = fastest(9, with_position);
    report("clone and roll / with its position", alone, whole, 0.5);
    println!("{:.1} ns a step", 1e9 * whole / f64::from(6 * STATES));

    let allocations = allocation_counter::measure(|| drop(with_position())).count_total;
    println!("{allocations} allocations");
    assert_eq!(allocations, 0);
    result
}

fn expand(state: &GameState, visit: impl Fn(&GameState)) -> Result<()> {
    for _ in 0..STATES {
        let state = black_box(state);
        for (roll, _) in state.rules().possible_rolls() {
            let mut next = state.clone();
            next.roll(roll)?;
            visit(&next);
        }
    }
    Ok(())
}
