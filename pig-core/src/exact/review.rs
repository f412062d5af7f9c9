//! Splits the result of a game into luck and skill.

use super::{Mistake, Solution};
use crate::{Event, GameState, Result};

/// A two-player game as best play sees it.
///
/// Each step changes the chance of winning by what the decision gave up and by what the dice
/// did. So for seat 0, the first chance plus `luck(0) - luck(1) - cost(0) + cost(1)` is the last.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    chances: Vec<f64>,
    luck: [f64; 2],
    mistakes: Vec<ReviewedMistake>,
}

/// A mistake, and its place in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMistake {
    /// The index of its event, and of the chance just before it.
    pub step: usize,
    /// Who made it.
    pub seat: usize,
    /// The decision.
    pub mistake: Mistake,
}

impl Review {
    /// The chance that seat 0 wins: at the start, and then after each event.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// The winning chance that `seat`'s own rolls brought it, beyond what was to be expected.
    pub fn luck(&self, seat: usize) -> f64 {
        self.luck.get(seat).copied().unwrap_or(0.0)
    }

    /// The winning chance that `seat` gave up in mistakes.
    pub fn cost(&self, seat: usize) -> f64 {
        let own = self.mistakes.iter().filter(|made| made.seat == seat);
        own.fold(0.0, |cost, made| cost + made.mistake.cost)
    }

    /// Every mistake, in the order made.
    pub fn mistakes(&self) -> &[ReviewedMistake] {
        &self.mistakes
    }
}

/// Reviews the `events` that followed `start`. The game need not be finished.
///
/// # Errors
///
/// Unless the game has two seats and the rules of `solution`, and each step is legal.
pub fn review(start: &GameState, events: &[Event], solution: &Solution) -> Result<Review> {
    let mut state = start.clone();
    let mut review = Review {
        chances: vec![solution.chance(&state)?],
        luck: [0.0; 2],
        mistakes: Vec::new(),
    };
    for (step, event) in events.iter().enumerate() {
        let (seat, rolled) = (state.current(), event.roll().is_some());
        let mut cost = 0.0;
        if let Some(at) = state.situation() {
            let (score, opponent, turn) = (at.score(), at.opponent(), at.turn());
            cost = solution.advise(score, opponent, turn)?.cost(rolled);
            if cost > 0.0 {
                let mistake = Mistake {
                    score,
                    opponent,
                    turn,
                    rolled,
                    cost,
                };
                review.mistakes.push(ReviewedMistake {
                    step,
                    seat,
                    mistake,
                });
            }
        }
        match event.roll() {
            Some(roll) => state.roll(roll.clone())?,
            None => state.hold()?,
        };

        let (before, after) = (review.chances[step], solution.chance(&state)?);
        review.chances.push(after);
        if rolled {
            let change = if seat == 0 {
                after - before
            } else {
                before - after
            };
            review.luck[seat] += change + cost;
        }
    }
    Ok(review)
}
