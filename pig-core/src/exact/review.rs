//! Splits the result of a game into luck and skill.

use std::ops::Range;

use super::{Coach, Mistake};
use crate::{Event, GameState, Result};

/// A game as best play sees it, in chances of winning or, alone, in turns.
///
/// Each step changes a seat's value by what the decision gave up and by what the dice did. So its
/// first chance plus [`luck`](Self::luck), less [`cost`](Self::cost), plus
/// [`by_others`](Self::by_others) is its last. Alone, the turns expected at first, less the luck,
/// plus the cost, are the turns taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    seats: Vec<SeatReview>,
    mistakes: Vec<ReviewedMistake>,
}

#[derive(Clone, Debug, PartialEq)]
struct SeatReview {
    values: Vec<f64>,
    /// By step.
    luck: Vec<f64>,
    by_others: f64,
}

/// A mistake, and its place in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMistake {
    /// The index of its event, and of the value just before it.
    pub step: usize,
    /// Who made it.
    pub seat: usize,
    /// The decision.
    pub mistake: Mistake,
    opponents: [u32; 2],
    opponent_count: usize,
}

impl ReviewedMistake {
    /// The other players' scores, in playing order from the next.
    pub fn opponents(&self) -> &[u32] {
        &self.opponents[..self.opponent_count]
    }
}

impl Review {
    /// The chance that `seat` wins: at the start, and then after each event. Alone, it is the
    /// expected length of the whole game, the turns already played included.
    pub fn values(&self, seat: usize) -> &[f64] {
        self.seats.get(seat).map_or(&[], |seat| &seat.values)
    }

    /// The winning chance that `seat`'s own rolls brought it, or the turns that they saved it,
    /// beyond what was to be expected.
    pub fn luck(&self, seat: usize) -> f64 {
        self.luck_in(seat, 0..usize::MAX)
    }

    /// The part of [`luck`](Self::luck) that came from the events with these indices.
    pub fn luck_in(&self, seat: usize, steps: Range<usize>) -> f64 {
        let by_step = self.seats.get(seat).into_iter().flat_map(|it| &it.luck);
        let within = by_step.take(steps.end).skip(steps.start);
        within.fold(0.0, |sum, luck| sum + luck)
    }

    /// The winning chance or the turns that `seat` gave up in mistakes.
    pub fn cost(&self, seat: usize) -> f64 {
        let own = self.mistakes.iter().filter(|made| made.seat == seat);
        own.fold(0.0, |cost, made| cost + made.mistake.cost)
    }

    /// The winning chance that the other seats' rolls and choices brought `seat`.
    pub fn by_others(&self, seat: usize) -> f64 {
        self.seats.get(seat).map_or(0.0, |seat| seat.by_others)
    }

    /// Every mistake, in the order made.
    pub fn mistakes(&self) -> &[ReviewedMistake] {
        &self.mistakes
    }

    /// Adds each seat's value after a step, and returns what each gained by it.
    fn advance(&mut self, values: Vec<f64>) -> Vec<f64> {
        let change = |(seat, after): (&mut SeatReview, f64)| {
            let before = seat.values[seat.values.len() - 1];
            seat.values.push(after);
            after - before
        };
        let mut gains: Vec<_> = self.seats.iter_mut().zip(values).map(change).collect();
        match &mut gains[..] {
            [turns] => *turns = -*turns,
            // What the others gain the last seat loses, to the last bit.
            [others @ .., last] => *last = -others.iter().sum::<f64>(),
            [] => {}
        }
        gains
    }
}

impl Coach {
    /// Reviews the `events` that followed `start`. The game need not be finished.
    ///
    /// # Errors
    ///
    /// As for [`values`](Self::values), or if a step is illegal.
    pub fn review(&self, start: &GameState, events: &[Event]) -> Result<Review> {
        let mut state = start.clone();
        let seat = |first| SeatReview {
            values: vec![first],
            luck: vec![0.0; events.len()],
            by_others: 0.0,
        };
        let mut review = Review {
            seats: self.game_values(&state)?.into_iter().map(seat).collect(),
            mistakes: Vec::new(),
        };
        for (step, event) in events.iter().enumerate() {
            let (mover, rolled) = (state.current(), event.roll().is_some());
            let mistake = self.mistake(&state, step, rolled)?;
            let cost = mistake.map_or(0.0, |made| made.mistake.cost);
            review.mistakes.extend(mistake);
            match event.roll() {
                Some(roll) => state.roll(roll.clone())?,
                None => state.hold()?,
            };

            let gains = review.advance(self.game_values(&state)?);
            for (index, (seat, gain)) in review.seats.iter_mut().zip(gains).enumerate() {
                if index != mover {
                    seat.by_others += gain;
                } else if rolled {
                    seat.luck[step] = gain + cost;
                }
            }
        }
        Ok(review)
    }

    /// As [`values`](Self::values), with the turns already played counted in.
    fn game_values(&self, state: &GameState) -> Result<Vec<f64>> {
        let mut values = self.values(state)?;
        if self.players() == 1 {
            values[0] += f64::from(state.turns()[0]);
        }
        Ok(values)
    }

    fn mistake(
        &self,
        state: &GameState,
        step: usize,
        rolled: bool,
    ) -> Result<Option<ReviewedMistake>> {
        let Some(at) = state.situation() else {
            return Ok(None);
        };
        let (seat, mut others) = (state.current(), at.opponents());
        let opponent_count = others.len();
        let opponents = std::array::from_fn(|_| others.next().unwrap_or(0));
        let advice = self.advise(at.score(), &opponents[..opponent_count], at.turn())?;
        let mistake = Mistake {
            score: at.score(),
            opponent: at.opponent(),
            turn: at.turn(),
            rolled,
            cost: advice.cost(rolled),
        };
        Ok((mistake.cost > 0.0).then_some(ReviewedMistake {
            step,
            seat,
            mistake,
            opponents,
            opponent_count,
        }))
    }
}
