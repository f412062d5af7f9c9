//! From a solved game to advice, in one way for one, two or three players.
//!
//! Scores and values are listed in playing order from the player whose turn it is.

use std::borrow::Cow;

use super::Advice;
use super::lookahead::Lookahead;
use super::value::Preference;
use crate::Rules;
use crate::plan::Odds;

/// A score for each player, and 0 for each empty seat.
pub(super) type Scores = [usize; 3];

/// A value for each player, and 0 for each empty seat.
pub(super) type Values = [f64; 3];

/// What a solver finds: the value of each way of ending each turn.
pub(super) trait Solved: Send + Sync {
    type Value: Preference;
    const PLAYERS: usize;

    fn game(&self) -> (&Rules, &Odds);

    /// The values of stopping at each turn total and of a wipe, as [`Lookahead::run`] takes them.
    fn endings(&self, scores: Scores) -> (Cow<'_, [Self::Value]>, Self::Value);

    fn before_turn(&self, scores: Scores) -> Values;

    fn values(value: Self::Value) -> Values;

    fn advice(roll: Self::Value, hold: Self::Value) -> Advice;

    /// The best way to play the turn, and the values of stopping.
    fn look_ahead(&self, scores: Scores) -> (Lookahead<Self::Value>, Cow<'_, [Self::Value]>) {
        let ((stops, wiped), mut turn) = (self.endings(scores), Lookahead::new());
        turn.run(self.game().1, &stops, wiped);
        (turn, stops)
    }
}

/// A [`Solved`] game without its type of value, so that one coach can hold any.
pub(crate) trait Advisor: Send + Sync {
    fn rules(&self) -> &Rules;

    fn odds(&self) -> &Odds;

    fn players(&self) -> usize;

    /// The advice at each turn total from 1 until the goal is reached.
    fn advise_turn(&self, scores: Scores) -> Vec<Advice>;

    fn values_at(&self, scores: Scores, total: usize, is_forced: bool) -> Values;
}

impl<S: Solved> Advisor for S {
    fn rules(&self) -> &Rules {
        self.game().0
    }

    fn odds(&self) -> &Odds {
        self.game().1
    }

    fn players(&self) -> usize {
        S::PLAYERS
    }

    fn advise_turn(&self, scores: Scores) -> Vec<Advice> {
        let (turn, stops) = self.look_ahead(scores);
        let advice = |total| S::advice(turn.roll(self.odds(), total), stops[total]);
        (1..turn.rolls.len()).map(advice).collect()
    }

    fn values_at(&self, scores: Scores, total: usize, is_forced: bool) -> Values {
        if total == 0 {
            return self.before_turn(scores);
        }
        let (turn, stops) = self.look_ahead(scores);
        S::values(match is_forced || turn.rolls[total] {
            true => turn.roll(self.odds(), total),
            false => stops[total],
        })
    }
}
