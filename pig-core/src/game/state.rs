//! The game as a state machine, with no players and no chance.

use std::mem;

use crate::error::in_range;
use crate::limits::PLAYERS;
use crate::{Event, Illegal, Input, Outcome, Result, Roll, Rules, Situation};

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
    rules: Rules,
    players: usize,
    scores: [u32; PLAYERS],
    banked: [u32; PLAYERS],
    turns: [u32; PLAYERS],
    current: usize,
    turn_total: u32,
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
        })
    }

    /// A game that starts from `scores`, one for each seat, with no turn counted as banked.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if a score has already reached the goal.
    pub fn from_scores(rules: Rules, scores: &[u32]) -> Result<Self> {
        let below_goal = 0..=rules.goal() - 1;
        let mut state = Self::new(rules, scores.len())?;
        for (seat, &score) in scores.iter().enumerate() {
            state.scores[seat] =
                in_range(Input::Start, "a starting score", score, below_goal.clone())?;
        }
        Ok(state)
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

    /// The seat that has reached the goal, if any.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        (self.scores[self.current] >= self.rules.goal()).then_some(self.current)
    }

    /// The choice before the current player: `None` before an opening roll and after the game.
    #[inline]
    pub fn situation(&self) -> Option<Situation<'_>> {
        (self.turn_total > 0).then(|| {
            let seat = self.current;
            let others = self.scores().iter().enumerate().filter(|&(s, _)| s != seat);
            let opponent = others.fold(0, |best, (_, &score)| best.max(score));
            Situation::new(&self.rules, self.scores[seat], opponent, self.turn_total)
                .with_banked(self.banked[seat])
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
        let score = self.scores[seat];
        Ok(match self.rules.outcome(&roll)? {
            Outcome::Gain(gain) => {
                self.turn_total += gain;
                let turn = self.turn_total;
                if score + turn < self.rules.goal() {
                    return Ok(Event::Rolled { seat, roll, turn });
                }
                let (points, score) = self.bank();
                Event::Won {
                    seat,
                    roll,
                    points,
                    score,
                }
            }
            Outcome::Bust => Event::Busted {
                seat,
                roll,
                lost: self.end_turn(),
                score,
            },
            Outcome::Wipe => {
                (self.scores[seat], self.banked[seat]) = (0, 0);
                Event::Wiped {
                    seat,
                    roll,
                    lost: self.end_turn(),
                    wiped: score,
                }
            }
        })
    }

    /// The current player banks the turn total.
    ///
    /// # Errors
    ///
    /// If the game is over, or the turn has had no roll yet.
    #[inline]
    pub fn hold(&mut self) -> Result<Event> {
        self.check_unfinished()?;
        if self.turn_total == 0 {
            return Err(Illegal::HoldBeforeRoll.into());
        }
        let seat = self.current;
        let (points, score) = self.bank();
        Ok(Event::Held {
            seat,
            points,
            score,
        })
    }

    /// Back to zero, with `first` to start.
    pub(super) fn restart(&mut self, first: usize) {
        self.scores.fill(0);
        self.banked.fill(0);
        self.turns.fill(0);
        self.current = first;
        self.turn_total = 0;
    }

    #[inline]
    pub(super) fn check_unfinished(&self) -> Result<()> {
        match self.winner() {
            Some(_) => Err(Illegal::GameOver.into()),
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
        mem::take(&mut self.turn_total)
    }
}
