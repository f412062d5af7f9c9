//! The game as a state machine, with no players and no chance.

use std::{iter, mem};

use crate::error::in_range;
use crate::limits::PLAYERS;
use crate::{Error, Event, Input, Outcome, Position, Result, Roll, Rules, Situation};

/// Where a game stands. It is told "these faces fell" or "hold", and refuses an illegal step
/// without changing. Clone it to look ahead.
///
/// ```
/// use pig_core::{GameState, Roll, Rules};
///
/// let mut state = GameState::new(Rules::default(), 2)?;
/// assert!(state.hold().is_err(), "a turn opens with a roll");
/// state.roll(Roll::new(&[5])?)?;
/// state.hold()?;
/// assert_eq!((state.scores(), state.current()), (&[5, 0][..], 1));
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameState {
    pub(super) rules: Rules,
    pub(super) players: usize,
    pub(super) scores: [u32; PLAYERS],
    pub(super) banked: [u32; PLAYERS],
    pub(super) turns: [u32; PLAYERS],
    pub(super) current: usize,
    pub(super) turn_total: u32,
    pub(super) rolls: u32,
    pub(super) is_forced: bool,
}

impl GameState {
    /// A new game for `players` seats. Seat 0 starts.
    ///
    /// # Errors
    ///
    /// Unless there are from 1 to [`PLAYERS`] seats.
    pub fn new(rules: Rules, players: usize) -> Result<Self> {
        Ok(Self {
            rules,
            players: in_range(
                Input::Players,
                "the number of players",
                players,
                1..=PLAYERS,
            )?,
            scores: [0; PLAYERS],
            banked: [0; PLAYERS],
            turns: [0; PLAYERS],
            current: 0,
            turn_total: 0,
            rolls: 0,
            is_forced: false,
        })
    }

    /// A game that starts from `scores`, one for each seat, with no turn counted as banked.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if a score has already reached the goal.
    pub fn from_scores(rules: Rules, scores: &[u32]) -> Result<Self> {
        let mut state = Self::new(rules, scores.len())?;
        state.rules.check_start(scores, scores.len())?;
        state.restart(0, scores);
        Ok(state)
    }

    /// The game that a [`Strategy`](crate::Strategy) is asked about, for it to search from. The
    /// player is in seat 0, and the [`opponents`](Situation::opponents) follow.
    ///
    /// Only the [`position`](Self::position) is the situation's. No turn is counted as played, and
    /// the turn total took as few rolls as it could.
    ///
    /// # Errors
    ///
    /// If there is no choice: the turn total is 0, or the goal has been reached.
    pub fn from_situation(situation: &Situation) -> Result<Self> {
        let rules = situation.rules();
        let scores = Vec::from_iter(iter::once(situation.score()).chain(situation.opponents()));
        let state = Self::from_scores(rules.clone(), &scores)?;
        let (what, turn) = ("at a choice, the turn total", situation.turn());
        let turn_total = in_range(Input::Position, what, turn, 1..=situation.needed() - 1)?;
        Ok(Self {
            turn_total,
            rolls: rules.roll_counts(turn_total, false).next().unwrap_or(1),
            ..state
        })
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Each seat's banked score.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.players]
    }

    /// How many turns each seat has finished.
    #[inline]
    pub fn turns(&self) -> &[u32] {
        &self.turns[..self.players]
    }

    /// The seat whose turn it is, or the winner's once the game is over.
    #[inline]
    pub fn current(&self) -> usize {
        self.current
    }

    /// The points at stake in this turn: 0 before its opening roll.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// Whether the last roll scored but must be rolled on, so that there is no choice.
    #[inline]
    pub(crate) fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// The seat that has reached the goal, if any.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        (self.scores[self.current] >= self.rules.goal()).then_some(self.current)
    }

    /// This state without its rules and counters, as a key for a search or a table of values.
    #[inline]
    pub fn position(&self) -> Position {
        Position {
            scores: self.scores,
            players: self.players as u8,
            current: self.current as u8,
            turn_total: self.turn_total,
            can_hold: self.turn_total > 0 && !self.is_forced,
        }
    }

    /// The choice before the current player: `None` before an opening or a forced roll, and after
    /// the game.
    #[inline]
    pub fn situation(&self) -> Option<Situation<'_>> {
        (self.turn_total > 0 && !self.is_forced).then(|| {
            let seat = self.current;
            Situation::at_seat(&self.rules, self.scores(), seat, self.turn_total)
                .with_banked(self.banked[seat])
                .with_rolls(self.rolls)
        })
    }

    /// The current player rolled, and `roll` fell.
    ///
    /// # Errors
    ///
    /// If the game is over, or these dice cannot show `roll`.
    #[inline]
    pub fn roll(&mut self, roll: Roll) -> Result<Event> {
        self.check_unfinished()?;
        let seat = self.current;
        let (score, rolls) = (self.scores[seat], self.rolls + 1);
        Ok(match self.rules.outcome(&roll)? {
            outcome @ (Outcome::Gain(gain) | Outcome::Again(gain)) => {
                self.turn_total += gain;
                let (turn, forced) = (self.turn_total, matches!(outcome, Outcome::Again(_)));
                if score + turn < self.rules.goal() {
                    (self.rolls, self.is_forced) = (rolls, forced);
                    return Ok(Event::Rolled {
                        seat,
                        roll,
                        turn,
                        forced,
                    });
                }
                let (points, score) = self.bank();
                Event::Won {
                    seat,
                    roll,
                    points,
                    score,
                    rolls,
                }
            }
            Outcome::Bust => Event::Busted {
                seat,
                roll,
                lost: self.end_turn(),
                score,
                rolls,
            },
            Outcome::Wipe => {
                (self.scores[seat], self.banked[seat]) = (0, 0);
                Event::Wiped {
                    seat,
                    roll,
                    lost: self.end_turn(),
                    wiped: score,
                    rolls,
                }
            }
        })
    }

    /// The current player banks the turn total.
    ///
    /// # Errors
    ///
    /// If the game is over, the turn has had no roll yet, or the last one must be rolled on.
    #[inline]
    pub fn hold(&mut self) -> Result<Event> {
        self.check_unfinished()?;
        if self.turn_total == 0 {
            return Err(Error::illegal_move(
                "cannot hold before the turn's opening roll",
            ));
        }
        if self.is_forced {
            return Err(Error::illegal_move(
                "cannot hold: the rules say that the last roll must be rolled on",
            ));
        }
        let (seat, rolls) = (self.current, self.rolls);
        let (points, score) = self.bank();
        Ok(Event::Held {
            seat,
            points,
            score,
            rolls,
        })
    }

    /// Back to `scores`, one for each seat, with `first` to start.
    pub(crate) fn restart(&mut self, first: usize, scores: &[u32]) {
        self.scores[..self.players].copy_from_slice(scores);
        self.banked.fill(0);
        self.turns.fill(0);
        self.current = first;
        (self.turn_total, self.rolls, self.is_forced) = (0, 0, false);
    }

    #[inline]
    pub(crate) fn check_unfinished(&self) -> Result<()> {
        match self.winner() {
            Some(_) => Err(Error::illegal_move("no move can follow: the game is over")),
            None => Ok(()),
        }
    }

    /// Returns the points banked and the new score.
    #[inline]
    fn bank(&mut self) -> (u32, u32) {
        let seat = self.current;
        self.scores[seat] += self.turn_total;
        self.banked[seat] += 1;
        (self.end_turn(), self.scores[seat])
    }

    /// Returns what was at stake.
    #[inline]
    fn end_turn(&mut self) -> u32 {
        let seat = self.current;
        self.turns[seat] = self.turns[seat].saturating_add(1);
        if self.winner().is_none() {
            self.current = if seat + 1 < self.players { seat + 1 } else { 0 };
        }
        (self.rolls, self.is_forced) = (0, false);
        mem::take(&mut self.turn_total)
    }
}
