//! Something for each triple of scores.

use std::ops::{Index, IndexMut};

use super::{Plan, Plans};
use crate::Rules;

/// An entry for each triple of scores below the goal.
#[derive(Debug)]
pub(crate) struct Cube<T> {
    goal: usize,
    entries: Vec<T>,
}

impl<T: Clone> Cube<T> {
    pub(crate) fn filled(goal: usize, entry: T) -> Self {
        let entries = vec![entry; goal.pow(3)];
        Self { goal, entries }
    }
}

impl<T> Cube<T> {
    /// The entries from this triple on, as its last score rises to the goal.
    #[inline]
    pub(crate) fn row(&self, [a, b, c]: [usize; 3]) -> &[T] {
        &self.entries[(a * self.goal + b) * self.goal..][c..self.goal]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, [a, b, c]: [usize; 3]) -> &mut [T] {
        &mut self.entries[(a * self.goal + b) * self.goal..][c..self.goal]
    }
}

impl<T> Index<[usize; 3]> for Cube<T> {
    type Output = T;

    #[inline]
    fn index(&self, scores: [usize; 3]) -> &T {
        &self.row(scores)[0]
    }
}

impl<T> IndexMut<[usize; 3]> for Cube<T> {
    #[inline]
    fn index_mut(&mut self, scores: [usize; 3]) -> &mut T {
        &mut self.row_mut(scores)[0]
    }
}

/// A strategy for three players, written out in full.
///
/// It is `pub` only because a hidden method of `Strategy` returns it.
#[derive(Debug)]
pub struct ThreePlayerBook {
    pub(crate) rules: Rules,
    pub(crate) plans: Plans,
    /// By the player's own score, the next player's and the last one's.
    pub(crate) by_scores: Cube<Plan>,
}
