//! The stored form of a position.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MAX_SCORE, require};
use crate::error::in_range;
use crate::limits::{GOAL, PLAYERS};
use crate::{Input, Position, Result};

#[derive(Deserialize, Serialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct Form {
    scores: Vec<u32>,
    current: usize,
    turn_total: u32,
    can_hold: bool,
}

/// `values` with a 0 for each seat that the game does not have.
pub(super) fn padded(values: &[u32]) -> [u32; PLAYERS] {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or(0))
}

/// Checks that the seats exist and that only the current one has won, for a game to `goal`.
pub(super) fn check(scores: &[u32], current: usize, turn_total: u32, goal: u32) -> Result<()> {
    let what = "the number of scores";
    let players = in_range(Input::Players, what, scores.len(), 1..=PLAYERS)?;
    in_range(Input::Players, "the current seat", current, 0..=players - 1)?;
    let has_won = |seat: usize| scores[seat] >= goal;
    require(
        (0..players).all(|seat| seat == current || !has_won(seat)),
        "only the current seat can have a score that reaches the goal",
    )?;
    require(
        turn_total == 0 || scores[current].saturating_add(turn_total) < goal,
        "a turn total that reaches the goal is banked at once",
    )
}

impl Form {
    /// A position has no rules, so it is checked against the limits on any.
    fn build(self) -> Result<Position> {
        check(&self.scores, self.current, self.turn_total, GOAL)?;
        let score = self.scores[self.current];
        in_range(Input::Position, "a score", score, 0..=MAX_SCORE)?;
        require(
            self.turn_total > 0 || !self.can_hold,
            "nobody can hold a turn total of 0",
        )?;
        Ok(Position {
            scores: padded(&self.scores),
            players: self.scores.len() as u8,
            current: self.current as u8,
            turn_total: self.turn_total,
            can_hold: self.can_hold,
        })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = Form {
            scores: self.scores().to_vec(),
            current: self.current(),
            turn_total: self.turn_total,
            can_hold: self.can_hold,
        };
        form.serialize(serializer)
    }
}

/// Refuses a position that no rules could lead to.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = Form::deserialize(deserializer)?;
        form.build().map_err(D::Error::custom)
    }
}
