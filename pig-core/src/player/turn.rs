//! One turn of a simulated game.
//!
//! It goes as in [`PigGame`](crate::PigGame). It is faster because nobody can step in, so nothing
//! needs checking, and because it is compiled for each type of player. A player hears of the other
//! seats' turns when its own begins, in that same code. So whatever it ignores, of its situation or
//! of any event, is never built.

use std::ops::ControlFlow;

use super::{PigPlayer, valid_chance};
use crate::dice::{ScoredRoll, Stream};
use crate::limits::PLAYERS;
use crate::{Error, Event, Outcome, Rules, Situation, TurnEnd};

/// The dice and the scores. It is `pub` only because hidden methods of [`PigPlayer`] take it.
#[expect(missing_debug_implementations, reason = "no other crate can name it")]
pub struct SimulatedGame<'a> {
    pub(crate) dice: Stream,
    rules: &'a Rules,
    start: &'a [u32],
    scores: [u32; PLAYERS],
    banked: [u32; PLAYERS],
    last_turns: [PastTurn; PLAYERS],
    /// Why the last turn had no end. It is kept here so that a turn's result fits in a register.
    pub(crate) failure: Option<Error>,
}

/// Enough to replay a turn: its place among the dice's rolls, and the score before it.
#[derive(Clone, Copy, Default)]
struct PastTurn {
    first: usize,
    end: usize,
    score: u32,
}

/// A turn under way.
struct Turn {
    seat: usize,
    dice: u32,
    score: u32,
    needed: u32,
    total: u32,
    rolls: u32,
}

/// What follows a roll that does not end the turn.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Choice,
    Roll,
}

impl<'a> SimulatedGame<'a> {
    /// For games that begin from the scores `start`.
    pub(crate) fn new(rules: &'a Rules, start: &'a [u32], seed: u64) -> Self {
        Self {
            dice: Stream::new(rules, seed),
            rules,
            start,
            scores: [0; PLAYERS],
            banked: [0; PLAYERS],
            last_turns: [PastTurn::default(); PLAYERS],
            failure: None,
        }
    }

    #[inline(always)]
    pub(crate) fn restart(&mut self) {
        let (first, end) = (self.dice.taken, self.dice.taken);
        self.banked = [0; PLAYERS];
        for (seat, &score) in self.start.iter().enumerate() {
            self.scores[seat] = score;
            self.last_turns[seat] = PastTurn { first, end, score };
        }
    }

    /// Has the dice rolled far enough ahead for any turn.
    #[inline(always)]
    pub(crate) fn roll_ahead(&mut self) {
        if self.dice.is_low() {
            // Some player may not have heard of these turns yet, so their rolls are kept.
            let turns = &mut self.last_turns[..self.start.len()];
            let dropped = turns.iter().map(|turn| turn.first).min().unwrap_or(0);
            for turn in turns {
                (turn.first, turn.end) = (turn.first - dropped, turn.end - dropped);
            }
            self.dice.roll_ahead(dropped);
        }
    }

    /// Tells `player` of the turns since its last, and plays its own. Returns the points banked if
    /// the game goes on, and otherwise those that won it, unless there is a `failure`.
    #[inline(always)]
    pub(super) fn play_turn<P: PigPlayer + ?Sized>(
        &mut self,
        player: &mut P,
        seat: usize,
    ) -> ControlFlow<u32, u32> {
        self.replay(player, seat, self.start.len() - 1);
        let scores = &self.scores[..self.start.len()];
        let start = Situation::at_seat(self.rules, scores, seat, 0).with_banked(self.banked[seat]);
        let (score, first) = (start.score(), self.dice.taken);
        let mut turn = self.turn(seat, score);
        let (rolls, mut next) = (&self.dice.rolls[..], first);
        let end = loop {
            let roll = rolls[next];
            next += 1;
            match turn.add(roll, |event| player.observe(seat, event)) {
                ControlFlow::Break(end) => break end,
                ControlFlow::Continue(Next::Roll) => continue,
                ControlFlow::Continue(Next::Choice) => {}
            }
            let situation = || start.with_turn(turn.total).with_rolls(turn.rolls);
            let is_rolling = match player.chance_of_rolling(&situation()) {
                Ok(1.0) => true,
                Ok(0.0) => false,
                chance => match chance.and_then(|chance| valid_chance(chance, &situation())) {
                    Ok(chance) => self
                        .dice
                        .draws
                        .draw(self.dice.dropped + next as u64, chance),
                    Err(error) => {
                        self.failure = Some(error);
                        return ControlFlow::Break(0);
                    }
                },
            };
            if !is_rolling {
                player.observe(seat, &turn.held());
                break TurnEnd::Held;
            }
        };
        self.dice.taken = next;
        self.last_turns[seat] = PastTurn {
            first,
            end: next,
            score,
        };
        match end {
            TurnEnd::Bust => ControlFlow::Continue(0),
            TurnEnd::Wiped => {
                (self.scores[seat], self.banked[seat]) = (0, 0);
                ControlFlow::Continue(0)
            }
            TurnEnd::Held => {
                self.scores[seat] = score + turn.total;
                self.banked[seat] += 1;
                ControlFlow::Continue(turn.total)
            }
            TurnEnd::Won => ControlFlow::Break(turn.total),
        }
    }

    #[inline(always)]
    fn turn(&self, seat: usize, score: u32) -> Turn {
        Turn {
            seat,
            dice: self.dice.count,
            score,
            needed: self.rules.goal().saturating_sub(score),
            total: 0,
            rolls: 0,
        }
    }

    /// Tells `player` of the last turns of the next few `others` after its own seat.
    ///
    /// Nothing here can panic, so it compiles to nothing for a player that ignores these events.
    #[inline(always)]
    pub(super) fn replay<P: PigPlayer + ?Sized>(
        &self,
        player: &mut P,
        own_seat: usize,
        others: usize,
    ) {
        if !player.observes_opponents() {
            return;
        }
        let mut observe = |event: &Event| player.observe(own_seat, event);
        for ahead in 0..others {
            let seat = own_seat + 1 + ahead;
            let seat = seat.checked_sub(self.start.len()).unwrap_or(seat);
            // The seats always differ, and the compiler can use that once it is told.
            let Some(past) = self.last_turns.get(seat).filter(|_| seat != own_seat) else {
                return;
            };
            let mut turn = self.turn(seat, past.score);
            let rolls = self
                .dice
                .rolls
                .get(past.first..past.end)
                .unwrap_or_default();
            if !rolls.is_empty()
                && rolls
                    .iter()
                    .all(|&roll| turn.add(roll, &mut observe).is_continue())
            {
                observe(&turn.held());
            }
        }
    }
}

impl Turn {
    /// Counts a roll, and passes its event to `observe`.
    #[inline(always)]
    fn add(
        &mut self,
        scored: ScoredRoll,
        mut observe: impl FnMut(&Event),
    ) -> ControlFlow<TurnEnd, Next> {
        self.rolls += 1;
        let Self {
            seat,
            score,
            total: lost,
            rolls,
            ..
        } = *self;
        let roll = scored.roll(self.dice);
        let (points, next) = match scored.outcome() {
            Outcome::Gain(points) => (points, Next::Choice),
            Outcome::Again(points) => (points, Next::Roll),
            Outcome::Bust => {
                observe(&Event::Busted {
                    seat,
                    roll,
                    lost,
                    score,
                    rolls,
                });
                return ControlFlow::Break(TurnEnd::Bust);
            }
            Outcome::Wipe => {
                let wiped = score;
                observe(&Event::Wiped {
                    seat,
                    roll,
                    lost,
                    wiped,
                    rolls,
                });
                return ControlFlow::Break(TurnEnd::Wiped);
            }
        };
        self.total += points;
        if self.total >= self.needed {
            let (points, score) = (self.total, score + self.total);
            observe(&Event::Won {
                seat,
                roll,
                points,
                score,
                rolls,
            });
            return ControlFlow::Break(TurnEnd::Won);
        }
        let (turn, forced) = (self.total, next == Next::Roll);
        observe(&Event::Rolled {
            seat,
            roll,
            turn,
            forced,
        });
        ControlFlow::Continue(next)
    }

    #[inline(always)]
    fn held(&self) -> Event {
        Event::Held {
            seat: self.seat,
            points: self.total,
            score: self.score + self.total,
            rolls: self.rolls,
        }
    }
}
