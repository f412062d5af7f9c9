//! One line of a program's input.

use std::fmt;

use crate::Situation;

/// A situation without its rules, small enough to keep by the million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Question {
    pub(crate) score: u32,
    pub(crate) opponent: u32,
    pub(crate) turn: u32,
    pub(crate) banked: u32,
}

impl Question {
    pub(crate) fn new(situation: &Situation, banked: u32) -> Self {
        Self {
            score: situation.score(),
            opponent: situation.opponent(),
            turn: situation.turn(),
            banked,
        }
    }

    /// Every question with this score and count, by opponent's score and then by turn total.
    pub(super) fn all(score: u32, banked: u32, goal: u32) -> impl Iterator<Item = Self> {
        (0..goal).flat_map(move |opponent| {
            (1..goal - score).map(move |turn| Self {
                score,
                opponent,
                turn,
                banked,
            })
        })
    }

    /// How many [`all`](Self::all) gives.
    pub(crate) fn count(score: u32, goal: u32) -> usize {
        (goal * (goal - score - 1)) as usize
    }

    /// Its place in [`all`](Self::all), if it has one.
    pub(super) fn index(self, goal: u32) -> Option<usize> {
        let needed = goal.checked_sub(self.score)?;
        let is_asked = self.opponent < goal && (1..needed).contains(&self.turn);
        is_asked.then(|| (self.opponent * (needed - 1) + self.turn - 1) as usize)
    }

    /// The lines `score opponent turn banked goal`. No number in a question exceeds the goal.
    pub(super) fn lines(questions: &[Self], goal: u32) -> Vec<u8> {
        // Formatting each number anew would take longer than a quick program needs to answer.
        let words: Vec<_> = (0..=goal).map(|number| format!("{number} ")).collect();
        let end = format!("{goal}\n");
        let mut lines = String::new();
        for question in questions {
            for number in [
                question.score,
                question.opponent,
                question.turn,
                question.banked,
            ] {
                lines.push_str(&words[number as usize]);
            }
            lines.push_str(&end);
        }
        lines.into_bytes()
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            score,
            opponent,
            turn,
            banked,
        } = self;
        write!(
            f,
            "score {score}, opponent {opponent}, turn {turn}, banked {banked}"
        )
    }
}
