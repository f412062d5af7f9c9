//! The stored form of a game state.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::{self, padded};
use super::require;
use crate::{GameState, Outcome, Result, Rules};

#[derive(Deserialize, Serialize)]
#[serde(rename = "GameState", deny_unknown_fields)]
struct Form {
    rules: Rules,
    scores: Vec<u32>,
    banked: Vec<u32>,
    turns: Vec<u32>,
    current: usize,
    turn_total: u32,
    rolls: u32,
    forced: bool,
}

impl Form {
    fn build(self) -> Result<GameState> {
        let (players, goal) = (self.scores.len(), self.rules.goal());
        position::check(&self.scores, self.current, self.turn_total, goal)?;
        require(
            self.banked.len() == players && self.turns.len() == players,
            "banked and turns need one count for each score",
        )?;
        self.check_turn()?;
        self.check_order()?;
        (0..players).try_for_each(|seat| self.check_seat(seat))?;
        Ok(GameState {
            players,
            scores: padded(&self.scores),
            banked: padded(&self.banked),
            turns: padded(&self.turns),
            current: self.current,
            turn_total: self.turn_total,
            rolls: self.rolls,
            is_forced: self.forced,
            rules: self.rules,
        })
    }

    fn check_turn(&self) -> Result<()> {
        let mut counts = self.rules.roll_counts(self.turn_total, self.forced);
        require(
            match self.turn_total {
                0 => self.rolls == 0 && !self.forced,
                _ => counts.any(|rolls| rolls == self.rolls),
            },
            "turn_total, rolls and forced must follow from rolls that the rules allow",
        )
    }

    /// Any seat may have started. From the next to play, nobody has had fewer turns than the last.
    fn check_order(&self) -> Result<()> {
        let is_over = self.scores[self.current] >= self.rules.goal();
        let mut turns = self.turns.clone();
        turns.rotate_left(self.current + usize::from(is_over));
        require(
            turns.is_sorted() && turns[turns.len() - 1] - turns[0] <= 1,
            "turns must be taken in playing order",
        )
    }

    /// Any score below the goal may be a head start, so the rest only bounds it.
    fn check_seat(&self, seat: usize) -> Result<()> {
        let (score, banked, turns) = (self.scores[seat], self.banked[seat], self.turns[seat]);
        let outcomes = || self.rules.chances().iter().map(|&(outcome, _)| outcome);
        let gains = || outcomes().filter_map(Outcome::points);
        let (goal, has_won) = (self.rules.goal(), score >= self.rules.goal());
        require(
            !has_won || banked > 0 && gains().any(|gain| score < goal + gain),
            "a winning score is banked by the first roll that reaches the goal",
        )?;
        let can_hold = outcomes().any(|outcome| matches!(outcome, Outcome::Gain(_)));
        require(
            gains().any(|gain| banked <= score / gain)
                && (can_hold || banked == u32::from(has_won)),
            "banked counts more turns than the score and the rules allow",
        )?;
        let can_lose = outcomes().any(|outcome| outcome.points().is_none());
        require(
            banked == turns || banked < turns && can_lose,
            "each of the turns was either banked or lost to a roll",
        )
    }
}

impl Serialize for GameState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = Form {
            rules: self.rules.clone(),
            scores: self.scores().to_vec(),
            banked: self.banked[..self.players].to_vec(),
            turns: self.turns().to_vec(),
            current: self.current,
            turn_total: self.turn_total,
            rolls: self.rolls,
            forced: self.is_forced,
        };
        form.serialize(serializer)
    }
}

/// Refuses a state whose scores, turn or counters contradict its rules or each other.
impl<'de> Deserialize<'de> for GameState {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = Form::deserialize(deserializer)?;
        form.build().map_err(D::Error::custom)
    }
}
