//! Best play for one, two or three players.

use std::fmt;
use std::sync::Arc;

use super::solved::{Advisor, Scores};
use super::{Advice, Equilibrium, FewestTurns, check_goal, solve};
use crate::error::in_range;
use crate::limits::EXACT_GOAL_FOR_THREE;
use crate::progress::UNWATCHED;
use crate::text::counted;
use crate::{Error, GameState, Input, Progress, Result, Rules};

/// The best move and the value of any position, for one, two or three players. Clones share it.
///
/// Values are chances of winning or, alone, expected turns, of which fewer are better.
/// Opponents are listed in playing order, the next player first. To play as it advises, use
/// [`NashPlayer`](crate::strategies::NashPlayer).
///
/// With three players, best play is an approximate equilibrium, and the values assume that all
/// three follow it.
///
/// ```
/// use pig_core::Rules;
/// use pig_core::exact::Coach;
///
/// let alone = Coach::new(&Rules::default(), 1)?.advise(60, &[], 19)?;
/// assert_eq!(format!("{:.3} {:.3}", alone.roll(), alone.hold()), "3.799 3.787");
///
/// let among_three = Coach::new(&Rules::default().with_goal(30)?, 3)?;
/// assert!(among_three.advise(5, &[20, 0], 12)?.is_rolling());
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Coach(Arc<dyn Advisor>);

impl Coach {
    /// Checks, without solving anything, that there are exact answers for a game of `players`.
    ///
    /// # Errors
    ///
    /// With more than three players, with three under rules that can wipe a score, or if the goal
    /// is past the [`limits`](crate::limits).
    pub fn check(rules: &Rules, players: usize) -> Result<()> {
        let goal = rules.goal();
        let (input, cause, fix) = match players {
            1 | 2 => return check_goal(rules),
            3 if rules.can_wipe() => (
                Input::Rules,
                "do not cover three players where a score can be wiped".to_owned(),
                "choose rules without wipes",
            ),
            3 if goal > EXACT_GOAL_FOR_THREE => (
                Input::Goal,
                format!("cover three players up to a goal of {EXACT_GOAL_FOR_THREE}, not {goal}"),
                "lower the goal",
            ),
            3 => return Ok(()),
            _ => (
                Input::Players,
                format!("cover one to three players, not {players}"),
                "seat at most three",
            ),
        };
        Err(Error::invalid(
            input,
            format!(
                "exact answers and best play {cause}; {fix}, or play or simulate the game with \
                 keep-pace or strategic, which watch the leader"
            ),
        ))
    }

    /// Solves the game. The time grows with the goal to the power of one more than `players`.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check), or if best play cannot be proved.
    pub fn new(rules: &Rules, players: usize) -> Result<Self> {
        Self::with_progress(rules, players, UNWATCHED)
    }

    /// Solves the game, telling `progress` as it goes.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or [`Error::Cancelled`].
    pub fn with_progress(rules: &Rules, players: usize, progress: &Progress) -> Result<Self> {
        Self::check(rules, players)?;
        Ok(Self(match players {
            1 => Arc::new(FewestTurns::new(rules, progress)?),
            2 => Arc::new(solve(rules, None, progress)?),
            _ => Arc::new(Equilibrium::new(rules, progress)?),
        }))
    }

    pub(crate) fn sharing(solved: &Arc<impl Advisor + 'static>) -> Self {
        Self(Arc::clone(solved) as _)
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.0.rules()
    }

    /// How many players they were solved for.
    pub fn players(&self) -> usize {
        self.0.players()
    }

    /// How bad a decision that gave up `cost` is, or `None` if it gave up nothing.
    ///
    /// | severity | winning chance given up | turns lost, alone |
    /// | --- | --- | --- |
    /// | `inaccuracy` | under 0.005 | under 0.05 |
    /// | `mistake` | under 0.02 | under 0.2 |
    /// | `blunder` | any more | any more |
    pub fn severity(&self, cost: f64) -> Option<&'static str> {
        let (mistake, blunder) = match self.players() {
            1 => (0.05, 0.2),
            _ => (0.005, 0.02),
        };
        (cost > 0.0).then_some(match cost {
            _ if cost < mistake => "inaccuracy",
            _ if cost < blunder => "mistake",
            _ => "blunder",
        })
    }

    /// The value of a position before the opening roll of a turn.
    ///
    /// # Errors
    ///
    /// As for [`advise_turn`](Self::advise_turn).
    pub fn opening(&self, score: u32, opponents: &[u32]) -> Result<f64> {
        Ok(self.0.values_at(self.scores(score, opponents)?, 0, false)[0])
    }

    /// Roll or hold, with the value of each.
    ///
    /// # Errors
    ///
    /// As for [`advise_turn`](Self::advise_turn), or if there is no choice to make: the turn total
    /// is 0, or reaches the goal.
    pub fn advise(&self, score: u32, opponents: &[u32], turn: u32) -> Result<Advice> {
        let turns = self.advise_turn(score, opponents)?;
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
    /// If a score has reached the goal, or there is not one for each player.
    pub fn advise_turn(&self, score: u32, opponents: &[u32]) -> Result<Vec<Advice>> {
        Ok(self.0.advise_turn(self.scores(score, opponents)?))
    }

    /// Each seat's chance of winning from `state`. Alone, the one value is the expected turns still
    /// needed, the present one included.
    ///
    /// # Errors
    ///
    /// Unless the game has the rules and the number of players that were solved.
    pub fn values(&self, state: &GameState) -> Result<Vec<f64>> {
        let (seats, mover) = (state.scores().len(), state.current());
        if seats != self.players() || state.rules() != self.rules() {
            return Err(Error::invalid(
                Input::Rules,
                format!(
                    "this solution is for {} at {}, not {seats} at {}",
                    counted(self.players() as u64, "player"),
                    self.rules(),
                    state.rules()
                ),
            ));
        }
        let mut scores = state.scores().to_vec();
        scores.rotate_left(mover);
        let values = match state.winner() {
            Some(_) if seats == 1 => [0.0; 3],
            Some(_) => [1.0, 0.0, 0.0],
            None => self.0.values_at(
                self.scores(scores[0], &scores[1..])?,
                state.turn_total() as usize,
                state.is_forced(),
            ),
        };
        let mut by_seat = values[..seats].to_vec();
        by_seat.rotate_right(mover);
        Ok(by_seat)
    }

    fn scores(&self, score: u32, opponents: &[u32]) -> Result<Scores> {
        if 1 + opponents.len() != self.players() {
            let message = format!(
                "this solution is for {}, not {}",
                counted(self.players() as u64 - 1, "opponent"),
                opponents.len()
            );
            return Err(Error::invalid(Input::Players, message));
        }
        let below_goal = |what, score| {
            in_range(Input::Position, what, score, 0..=self.rules().goal() - 1).map(|s| s as usize)
        };
        let mut scores = [below_goal("in an unfinished game, the score", score)?, 0, 0];
        for (slot, &score) in scores[1..].iter_mut().zip(opponents) {
            *slot = below_goal("in an unfinished game, the opponent's score", score)?;
        }
        Ok(scores)
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach")
            .field("rules", self.rules())
            .field("players", &self.players())
            .finish_non_exhaustive()
    }
}
