//! The names that the columns of a strategy table go by.

use crate::import::sheet::Heading;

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
pub(super) const TURN: Heading = Heading(&["turn", "k", "turn total", "turn score"]);
pub(super) const ACTION: Heading = Heading(&["action", "best action", "decision"]);
pub(super) const ROLL: Heading = Heading(&["roll", "should roll"]);
pub(super) const HOLD: Heading = Heading(&["hold", "should hold"]);
pub(super) const ROLL_VALUE: Heading = Heading(&["roll", "q roll", "p roll", "roll value"]);
pub(super) const HOLD_VALUE: Heading = Heading(&["hold", "q hold", "p hold", "hold value"]);
pub(super) const HOLD_AT: Heading = Heading(&[
    "hold",
    "hold at",
    "hold value",
    "total to hold",
    "roll target",
]);
