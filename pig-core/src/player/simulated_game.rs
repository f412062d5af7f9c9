//! A simulated game between any players.
//!
//! It goes as in [`PigGame`](crate::PigGame), event for event. It is faster because
//! nobody can step in, so nothing needs checking, and because it is compiled for the type of one
//! player, the *host*. An event that the host ignores then costs nothing.

use super::{PigPlayer, Private, valid_chance};
use crate::dice::Stream;
use crate::limits::{PLAYERS, TURNS};
use crate::{Error, Event, Result, Situation};

/// It is `pub` only because a hidden method of [`PigPlayer`] takes it.
#[expect(missing_debug_implementations, reason = "no other crate can name it")]
pub struct SimulatedGame<'a> {
    pub(crate) dice: Stream<'a>,
    start: &'a [u32],
    host: usize,
    /// The other players with their seats: first the `listeners` in order, then the strategies.
    guests: Vec<(usize, &'a mut dyn PigPlayer)>,
    listeners: usize,
    /// For each guest's seat, its index in `guests`.
    places: [usize; PLAYERS],
    scores: [u32; PLAYERS],
    banked: [u32; PLAYERS],
    /// Of the last game. With several seats it has only the turns, of them all.
    pub(crate) stats: GameStats,
}

/// What is noted of one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct GameStats {
    pub(crate) turns: u32,
    pub(crate) scoring_turns: u32,
    /// All that were banked, even if they were wiped later.
    pub(crate) points: u64,
    pub(crate) best_turn: u32,
}

impl GameStats {
    /// These counts after a turn that banked `points`.
    #[inline(always)]
    pub(crate) fn with_turn(self, points: u32) -> Self {
        Self {
            turns: self.turns.wrapping_add(1),
            scoring_turns: self.scoring_turns + u32::from(points > 0),
            points: self.points + u64::from(points),
            best_turn: self.best_turn.max(points),
        }
    }
}

impl<'a> SimulatedGame<'a> {
    /// Seats `players`, one for each score in `start`. Returns the host too: the first that is
    /// not a strategy, since it is the first to hear of anything.
    pub(crate) fn new(
        players: impl Iterator<Item = &'a mut dyn PigPlayer>,
        start: &'a [u32],
        dice: Stream<'a>,
    ) -> (Self, &'a mut dyn PigPlayer) {
        let is_strategy =
            |(_, player): &(_, &mut dyn PigPlayer)| player.as_strategy(Private).is_some();
        let mut guests: Vec<_> = players.enumerate().collect();
        guests.sort_by_key(is_strategy);
        let (host, player) = guests.remove(0);
        let mut places = [0; PLAYERS];
        for (place, &(seat, _)) in guests.iter().enumerate() {
            places[seat] = place;
        }
        let game = Self {
            dice,
            start,
            host,
            listeners: guests.partition_point(|guest| !is_strategy(guest)),
            guests,
            places,
            scores: [0; PLAYERS],
            banked: [0; PLAYERS],
            stats: GameStats::default(),
        };
        (game, player)
    }

    /// Plays a game that seat `first` starts, and returns the winner's.
    pub(super) fn play(
        &mut self,
        host: &mut (impl PigPlayer + ?Sized),
        first: usize,
    ) -> Result<usize> {
        let (seats, goal) = (self.start.len(), self.dice.rules().goal());
        self.scores[..seats].copy_from_slice(self.start);
        self.banked = [0; PLAYERS];
        self.stats = GameStats::default();
        host.reset();
        for (_, listener) in &mut self.guests[..self.listeners] {
            listener.reset();
        }
        let mut seat = first;
        for turns in 1..=TURNS {
            // Naming the usual counts lets the compiler drop the loop over the listeners.
            let points = match (seat == self.host, self.listeners) {
                (true, 0) => self.play_turn::<true>(host, seat, 0),
                (false, 0) => self.play_turn::<false>(host, seat, 0),
                (true, 1) => self.play_turn::<true>(host, seat, 1),
                (false, 1) => self.play_turn::<false>(host, seat, 1),
                (true, listeners) => self.play_turn::<true>(host, seat, listeners),
                (false, listeners) => self.play_turn::<false>(host, seat, listeners),
            }?;
            if seats == 1 {
                self.stats = self.stats.with_turn(points);
            }
            if self.scores[seat] >= goal {
                self.stats.turns = turns;
                return Ok(seat);
            }
            seat = if seat + 1 < seats { seat + 1 } else { 0 };
        }
        Err(Error::Endless)
    }

    /// Returns the points banked.
    #[inline(always)]
    fn play_turn<const IS_HOST: bool>(
        &mut self,
        host: &mut (impl PigPlayer + ?Sized),
        seat: usize,
        listeners: usize,
    ) -> Result<u32> {
        let (rules, score, host_seat) = (self.dice.rules(), self.scores[seat], self.host);
        let scores = &self.scores[..self.start.len()];
        let mut situation =
            Situation::at_seat(rules, scores, seat, 0).with_banked(self.banked[seat]);
        let (guests, place, needed) = (
            &mut self.guests[..],
            self.places[seat],
            rules.goal() - score,
        );
        macro_rules! announce {
            ($event:expr) => {{
                let event = $event;
                host.observe(host_seat, &event);
                for (seat, listener) in &mut guests[..listeners] {
                    listener.observe(*seat, &event);
                }
            }};
        }
        let (mut turn, mut rolls) = (0, 0);
        loop {
            let fall = self.dice.roll();
            rolls += 1;
            if fall.points() == 0 {
                let (roll, lost) = (fall.roll.clone(), turn);
                if fall.is_wipe() {
                    (self.scores[seat], self.banked[seat]) = (0, 0);
                    announce!(Event::Wiped {
                        seat,
                        roll,
                        lost,
                        wiped: score,
                        rolls
                    });
                } else {
                    announce!(Event::Busted {
                        seat,
                        roll,
                        lost,
                        score,
                        rolls
                    });
                }
                return Ok(0);
            }
            turn += fall.points();
            let (points, score) = (turn, score + turn);
            if turn >= needed {
                let roll = fall.roll.clone();
                announce!(Event::Won {
                    seat,
                    roll,
                    points,
                    score,
                    rolls
                });
                break;
            }
            let (roll, forced) = (fall.roll.clone(), fall.is_forced());
            announce!(Event::Rolled {
                seat,
                roll,
                turn,
                forced
            });
            if forced {
                continue;
            }

            situation = situation.with_turn(turn).with_rolls(rolls);
            let chance = match IS_HOST {
                true => host.chance_of_rolling(&situation),
                false => guests[place].1.chance_of_rolling(&situation),
            }?;
            // Comparing bits is quicker, and a zero of the other sign only makes a draw in vain.
            let is_rolling = chance.to_bits() == 1_f64.to_bits()
                || chance.to_bits() != 0 && self.dice.draw(valid_chance(chance, &situation)?);
            if !is_rolling {
                announce!(Event::Held {
                    seat,
                    points,
                    score,
                    rolls
                });
                break;
            }
        }
        self.scores[seat] = score + turn;
        self.banked[seat] += 1;
        Ok(turn)
    }
}
