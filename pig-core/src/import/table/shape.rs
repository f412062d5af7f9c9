//! Telling a table's shape from its first rows.

use super::choice::Choice;
use super::gaps::Gap;
use super::holds::Holds;
use super::list::List;
use super::{block, cells};
use crate::Situation;
use crate::import::sheet::{Header, Heading, Row, Sheet};

pub(super) const SCORE: Heading = Heading(&[
    "score",
    "i",
    "my score",
    "your score",
    "player score",
    "own score",
]);
pub(super) const OPPONENT: Heading = Heading(&[
    "opponent",
    "j",
    "opponent score",
    "opponent's score",
    "opp",
    "opp score",
    "other score",
]);
const TURN: Heading = Heading(&["turn", "k", "turn total", "turn score"]);
const ACTION: Heading = Heading(&["action", "best action", "decision"]);
const ROLL: Heading = Heading(&["roll", "should roll"]);
const HOLD: Heading = Heading(&["hold", "should hold"]);
const ROLL_VALUE: Heading = Heading(&["roll", "q roll", "p roll", "roll value"]);
const HOLD_VALUE: Heading = Heading(&["hold", "q hold", "p hold", "hold value"]);
const HOLD_AT: Heading = Heading(&[
    "hold",
    "hold at",
    "hold value",
    "total to hold",
    "roll target",
]);

pub(super) const SHAPES: &str = "a list has the columns score, opponent, turn and action, or \
                                 score, opponent and hold; a grid has opponent scores across the \
                                 top, starting at 0";

#[derive(Debug)]
pub(super) enum Shape {
    Holds(Holds),
    List(List),
}

/// The highest score that a table names.
pub(super) struct Top {
    pub(super) score: u32,
    /// Whether the table seems to stop there because of its goal.
    pub(super) is_last: bool,
}

impl Shape {
    pub(super) fn read(sheet: &Sheet, goal: u32) -> Result<Self, String> {
        let choices = [ACTION, ROLL, HOLD, ROLL_VALUE, HOLD_AT];
        // Above a list's usual headings, a row of other names for them is only a title.
        let is_usual = |row: &Row| {
            [SCORE, OPPONENT, TURN, ACTION]
                .iter()
                .all(|heading| heading.is_usual_in(row))
        };
        let usual = sheet.header(|row, _| is_usual(row).then_some(1));
        match usual.or_else(|| sheet.headed(&[&[SCORE], &[OPPONENT], &[TURN], &choices])) {
            Some(header) if !is_caption(&header) => read_columns(&header),
            _ => block::read(sheet, goal).map(Self::Holds),
        }
    }

    pub(super) fn chance_of_rolling(&self, situation: &Situation) -> Result<f64, Gap> {
        match self {
            Self::Holds(holds) => holds.is_rolling(situation).map(f64::from),
            Self::List(list) => list.chance_of_rolling(situation),
        }
    }

    /// How to close the gap at `situation`.
    pub(super) fn fix(&self, situation: &Situation) -> String {
        match self {
            Self::Holds(holds) => holds.fix(situation),
            Self::List(_) => "give it a row with a choice in it".to_owned(),
        }
    }

    /// How it was read, and whether it seems to be for another goal than `goal`.
    pub(super) fn reading(&self, goal: u32) -> String {
        let (reading, top) = match self {
            Self::Holds(holds) => (holds.reading(), holds.top()),
            Self::List(list) => (list.reading(), list.top(goal)),
        };
        // Some tables stop just short of their goal, and others take it in.
        let other = match top {
            Some(Top {
                score,
                is_last: true,
            }) if !(goal - 1..=goal).contains(&score) => {
                let made_for = u64::from(score) + u64::from(score % 10 != 0 || score == 0);
                format!("a goal of {made_for}, not {goal}")
            }
            Some(Top { score, .. }) if score > goal => {
                format!("a goal above {goal}, as it names a score of {score}")
            }
            _ => return format!("read as {reading}"),
        };
        format!("read as {reading}; it seems to have been made for {other}")
    }
}

/// Whether these headings only describe the grid whose corner is below them.
fn is_caption(header: &Header<'_>) -> bool {
    let row = header.row();
    let is_corner = |next: &Row| match next.cell(row.start()) {
        "" => next.width() > row.width(),
        corner => corner.contains('\\'),
    };
    !TURN.is_in(row) && header.next().is_some_and(is_corner)
}

fn read_columns(header: &Header<'_>) -> Result<Shape, String> {
    let require = |heading| header.require(heading, SHAPES);
    let has = |heading: Heading| heading.is_in(header.row());
    let (score, opponent) = (require(SCORE)?, require(OPPONENT)?);
    if !has(TURN) && !has(ACTION) && !has(ROLL_VALUE) && has(HOLD_AT) {
        return cells::read(header, [score, opponent, require(HOLD_AT)?]).map(Shape::Holds);
    }
    let choice = if has(ACTION) {
        Choice::Action(require(ACTION)?)
    } else if has(ROLL_VALUE) && has(HOLD_VALUE) {
        let (roll, hold) = (require(ROLL_VALUE)?, require(HOLD_VALUE)?);
        Choice::Values { roll, hold }
    } else if has(ROLL) {
        Choice::Roll(require(ROLL)?)
    } else if has(HOLD) {
        Choice::Hold(require(HOLD)?)
    } else {
        Choice::Action(require(ACTION)?)
    };
    List::read(header, [score, opponent, require(TURN)?], choice).map(Shape::List)
}
