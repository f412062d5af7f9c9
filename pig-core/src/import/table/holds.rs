//! A hold value for each band of own scores and band of opponent scores.

use super::bands::{Band, Bands};
use super::coverage::{Gap, Top, grown};
use super::direction::Direction;
use crate::Situation;
use crate::text::counted;

#[derive(Debug)]
pub(super) struct Holds {
    layout: Layout,
    pub(super) direction: Direction,
    pub(super) side: Bands,
    pub(super) top: Bands,
    /// By the index of a band of the side, and then of the top.
    values: Vec<Vec<Option<u32>>>,
}

/// How the values were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Grid,
    Cells,
    Square,
}

impl Holds {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            direction: Direction::OwnDown,
            side: Bands::default(),
            top: Bands::default(),
            values: Vec::new(),
        }
    }

    /// Sets the value for the bands with these indices, and returns the one that it replaces.
    pub(super) fn set(&mut self, side: usize, top: usize, value: u32) -> Option<u32> {
        grown(grown(&mut self.values, side, Vec::new()), top, None).replace(value)
    }

    pub(super) fn checked(self) -> Result<Self, String> {
        self.side.check()?;
        self.top.check()?;
        Ok(self)
    }

    /// Whether both edges have a band that starts at 0.
    pub(super) fn starts_at_zero(&self) -> bool {
        self.side.of(0).is_some() && self.top.of(0).is_some()
    }

    /// The scores to look up down the side and across the top.
    fn scores(&self, situation: &Situation) -> [u32; 2] {
        match self.direction {
            Direction::OpponentDown => [situation.opponent(), situation.score()],
            _ => [situation.score(), situation.opponent()],
        }
    }

    pub(super) fn is_rolling(&self, situation: &Situation) -> Result<bool, Gap> {
        let [down, across] = self.scores(situation);
        let (side, top) = (self.side.of(down), self.top.of(across));
        let hold = || *self.values.get(side?.index)?.get(top?.index)?;
        let start = |band: Option<&Band>, score| band.map_or(score, |band| band.start);
        let hold = hold().ok_or([start(side, down), start(top, across), 0])?;
        Ok(situation.turn() < hold)
    }

    /// How to close the gap at `situation`.
    pub(super) fn fix(&self, situation: &Situation) -> String {
        let [down, across] = self.scores(situation);
        match (self.side.of(down), self.top.of(across), self.layout) {
            (Some(side), Some(top), Layout::Cells) => {
                let (score, opponent) = (side.start, top.start);
                format!("add a row for score {score}, opponent {opponent}")
            }
            (.., Layout::Cells) => "add a row for it".to_owned(),
            (Some(side), Some(top), Layout::Square) => {
                format!("fill in value {} of row {}", top.start + 1, side.start + 1)
            }
            (Some(side), Some(top), _) => format!("fill in {}", side.place.cell(top.column)),
            (None, ..) => self.side.fix(down, "rows"),
            (_, None, _) => self.top.fix(across, "columns"),
        }
    }

    fn values(&self) -> impl Iterator<Item = u32> {
        self.values.iter().flatten().flatten().copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

    pub(super) fn top(&self) -> Option<Top> {
        let (score, is_last) = self.side.top().max(self.top.top())?;
        Some(Top { score, is_last })
    }

    /// The lower goal that it seems to be for, in words, if its last band has to stretch to `goal`.
    pub(super) fn lower_goal(&self, goal: u32) -> Option<String> {
        let (last, highest) = (self.top()?.score, self.values().max()?);
        if self.side.len().max(self.top.len()) < 3 || highest >= goal {
            None
        } else if highest > last && highest % 50 == 0 {
            // People write the goal itself for "never hold".
            Some(format!("a goal of {highest}, not {goal}"))
        } else {
            let words = format!("a goal below {goal}, as its last band starts at {last}");
            (last < goal / 2).then_some(words)
        }
    }

    pub(super) fn reading(&self) -> String {
        let (rows, columns) = (self.side.len() as u64, self.top.len() as u64);
        let whose = match self.direction {
            Direction::OpponentDown => "opponent",
            _ => "own",
        };
        match self.layout {
            Layout::Grid => format!(
                "a grid of {rows} by {columns} hold values, with {whose} scores down the side"
            ),
            Layout::Cells => {
                let cells = self.values().count() as u64;
                format!("a grid of {}, one to a row", counted(cells, "hold value"))
            }
            Layout::Square => format!(
                "a square of {rows} by {columns} hold values, with a row for each {whose} score from 0"
            ),
        }
    }
}
