//! Best two-player play.

use std::fmt;
use std::sync::Arc;

use super::value::Chance;
use super::{Advice, BestPlay, Opening, solve};
use crate::error::in_range;
use crate::progress::UNWATCHED;
use crate::{Error, GameState, Input, Progress, Result, Rules};

/// The best two-player play under some rules, and the chances that go with it. Clones share it.
///
/// To play it, use [`StrategicPlayer`](crate::strategies::StrategicPlayer).
///
/// ```
/// use pig_core::Rules;
/// use pig_core::exact::Solution;
///
/// let best = Solution::new(&Rules::default())?;
/// assert_eq!(format!("{:.4}", best.first_player_wins()), "0.5306");
///
/// // Best play is not one hold value for each pair of scores.
/// assert!(!best.advise(41, 49, 26)?.is_rolling());
/// assert!(best.advise(41, 49, 27)?.is_rolling());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution(pub(crate) Arc<BestPlay>);

impl Solution {
    /// Solves the game. The time grows with the cube of the goal.
    ///
    /// # Errors
    ///
    /// If the game is past the [`limits`](crate::limits), or best play cannot be proved.
    pub fn new(rules: &Rules) -> Result<Self> {
        Self::with_progress(rules, UNWATCHED)
    }

    /// Solves the game, telling `progress` as it goes.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or [`Error::Cancelled`].
    pub fn with_progress(rules: &Rules, progress: &Progress) -> Result<Self> {
        solve(rules, None, progress).map(|best| Self(Arc::new(best)))
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.0.book.rules
    }

    /// The first player's chance of winning.
    pub fn first_player_wins(&self) -> f64 {
        self.before_turn(0, 0).of_winning()
    }

    /// How the player stands who is about to open a turn.
    ///
    /// # Errors
    ///
    /// If a score has reached the goal.
    pub fn opening(&self, score: u32, opponent: u32) -> Result<Opening> {
        let turns = self.advise_turn(score, opponent)?;
        let may_hold = !self.0.book.plans.odds().free.points.is_empty();
        let mut holds = (1..)
            .zip(turns)
            .filter(|(_, advice)| may_hold && !advice.is_rolling());
        Ok(Opening {
            chance: self.before_turn(score, opponent).of_winning(),
            holds_at: holds.next().map(|(total, _)| total),
        })
    }

    /// Roll or hold, with the chance of winning after each.
    ///
    /// # Errors
    ///
    /// If there is no choice to make: the turn total is 0, or the goal has been reached.
    pub fn advise(&self, score: u32, opponent: u32, turn: u32) -> Result<Advice> {
        let turns = self.advise_turn(score, opponent)?;
        let Some(index) = (turn as usize).checked_sub(1) else {
            return Err(Error::invalid(
                Input::Position,
                "there is no choice at a turn total of 0, since a turn opens with a roll; \
                 give a turn total of 1 or more",
            ));
        };
        turns.get(index).copied().ok_or_else(|| {
            Error::invalid(Input::Position, format!(
                "there is no choice: a score of {score} and a turn total of {turn} reach the goal \
                 of {}, which wins at once",
                self.rules().goal()
            ))
        })
    }

    /// The advice for every turn total from 1 until the goal is reached, for the price of one.
    ///
    /// # Errors
    ///
    /// If a score has reached the goal.
    pub fn advise_turn(&self, score: u32, opponent: u32) -> Result<Vec<Advice>> {
        let below_goal = || 0..=self.rules().goal() - 1;
        let score = in_range(
            Input::Position,
            "in an unfinished game, the score",
            score,
            below_goal(),
        )?;
        let what = "in an unfinished game, the opponent's score";
        let opponent = in_range(Input::Position, what, opponent, below_goal())?;

        let (score, opponent) = (score as usize, opponent as usize);
        let (turn, holds) = (
            self.0.look_ahead(score, opponent),
            self.0.holds(score, opponent),
        );
        let advice = |total: usize| Advice {
            roll: turn.roll(self.0.book.plans.odds(), total),
            hold: holds[total],
        };
        Ok((1..turn.rolls.len()).map(advice).collect())
    }

    /// The chance that seat 0 wins from `state`, with best play on both sides.
    ///
    /// # Errors
    ///
    /// Unless the game has two seats and the rules that were solved.
    pub fn chance(&self, state: &GameState) -> Result<f64> {
        let (scores, mover) = (state.scores(), state.current());
        if scores.len() != 2 || state.rules() != self.rules() {
            return Err(Error::invalid(
                Input::Rules,
                format!(
                    "this solution is for 2 players at {}, not {} at {}",
                    self.rules(),
                    scores.len(),
                    state.rules()
                ),
            ));
        }
        let (score, opponent) = (scores[mover], scores[1 - mover]);
        let chance = match state.turn_total() {
            _ if state.winner().is_some() => Chance::WON,
            0 => self.before_turn(score, opponent),
            turn => {
                let advice = self.advise(score, opponent, turn)?;
                advice.after(state.is_forced() || advice.is_rolling())
            }
        };
        Ok(if mover == 0 { chance } else { chance.flipped() }.of_winning())
    }

    fn before_turn(&self, score: u32, opponent: u32) -> Chance {
        let waiting = self.0.holds(opponent as usize, score as usize)[0];
        waiting.flipped()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
