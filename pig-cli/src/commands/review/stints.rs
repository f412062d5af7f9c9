//! Who sat in a seat when, so that each is charged with their own mistakes.

use std::ops::Range;

use pig_core::exact::Review;
use pig_core::session::History;

/// One player's time in a seat.
pub struct Stint<'a> {
    pub seat: usize,
    pub name: &'a str,
    /// The indices of the game's moves in that time.
    pub steps: Range<usize>,
}

impl<'a> Stint<'a> {
    /// The stints in `seat`, in order. There is one unless its player was replaced.
    pub fn all(history: &'a History, seat: usize) -> Vec<Self> {
        let mut stints: Vec<Self> = Vec::new();
        for step in 0..=history.events().len() {
            let name = history.name_at(seat, step);
            let end = history.events().len().min(step + 1);
            match stints.last_mut() {
                Some(last) if last.name == name => last.steps.end = end,
                _ => stints.push(Self {
                    seat,
                    name,
                    steps: step..end,
                }),
            }
        }
        stints
    }

    pub fn luck(&self, review: &Review) -> f64 {
        review.luck_in(self.seat, self.steps.clone())
    }

    pub fn cost(&self, review: &Review) -> f64 {
        let own = review
            .mistakes()
            .iter()
            .filter(|it| it.seat == self.seat && self.steps.contains(&it.step));
        own.fold(0.0, |cost, made| cost + made.mistake.cost)
    }
}
