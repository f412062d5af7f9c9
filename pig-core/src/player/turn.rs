//! One turn of a simulated game.
//!
//! It goes as in [`PigGame`](crate::PigGame), event for event. It is faster because nobody can step
//! in, so nothing needs checking, and because it is compiled for each type of player. So whatever
//! the mover ignores, of its situation or of its own events, is never built.

use super::{PigPlayer, valid_chance};
use crate::dice::Stream;
use crate::limits::PLAYERS;
use crate::{Event, Result, Situation};

/// The dice and the scores. It is `pub` only because a hidden method of [`PigPlayer`] takes it.
#[expect(missing_debug_implementations, reason = "no other crate can name it")]
pub struct SimulatedGame<'a> {
    pub(crate) dice: Stream<'a>,
    pub(crate) seats: usize,
    pub(crate) scores: [u32; PLAYERS],
    pub(crate) banked: [u32; PLAYERS],
    /// The seat whose turn it is.
    pub(crate) current: usize,
}

/// A player with its seat.
pub(crate) type Seated<'a> = (usize, &'a mut dyn PigPlayer);

impl SimulatedGame<'_> {
    /// Plays the turn of `mover`, whose events go to those `before` it, to itself and to those
    /// `after` it. Returns the points banked.
    #[inline(always)]
    pub(super) fn play_turn<P: PigPlayer + ?Sized>(
        &mut self,
        mover: &mut P,
        before: &mut [Seated],
        after: &mut [Seated],
    ) -> Result<u32> {
        let seat = self.current;
        macro_rules! play {
            ($before:expr, $after:expr) => {
                self.play_and_announce(
                    mover,
                    #[inline(always)]
                    |mover, event| {
                        tell($before, event);
                        mover.observe(seat, event);
                        tell($after, event);
                    },
                )
            };
        }
        // Naming the usual counts lets the compiler drop the loops over the listeners.
        match (before.len(), after.len()) {
            (0, 0) => play!(&mut [], &mut []),
            (1, 0) => play!(&mut before[..1], &mut []),
            (0, 1) => play!(&mut [], &mut after[..1]),
            _ => play!(before, after),
        }
    }

    #[inline(always)]
    fn play_and_announce<P: PigPlayer + ?Sized>(
        &mut self,
        mover: &mut P,
        mut announce: impl FnMut(&mut P, &Event),
    ) -> Result<u32> {
        let (rules, seat) = (self.dice.rules(), self.current);
        let start = Situation::at_seat(rules, &self.scores[..self.seats], seat, 0);
        let start = start.with_banked(self.banked[seat]);
        let (score, needed, dice) = (start.score(), start.needed(), rules.dice());
        let (mut turn, mut rolls) = (0, 0);
        loop {
            let fall = self.dice.roll();
            let (roll, forced) = (fall.roll(dice), fall.is_forced());
            rolls += 1;
            if fall.points() == 0 {
                let lost = turn;
                if fall.is_wipe() {
                    (self.scores[seat], self.banked[seat]) = (0, 0);
                    announce(
                        mover,
                        &Event::Wiped {
                            seat,
                            roll,
                            lost,
                            wiped: score,
                            rolls,
                        },
                    );
                } else {
                    announce(
                        mover,
                        &Event::Busted {
                            seat,
                            roll,
                            lost,
                            score,
                            rolls,
                        },
                    );
                }
                return Ok(0);
            }
            turn += fall.points();
            let (points, score) = (turn, score + turn);
            if turn >= needed {
                announce(
                    mover,
                    &Event::Won {
                        seat,
                        roll,
                        points,
                        score,
                        rolls,
                    },
                );
                break;
            }
            announce(
                mover,
                &Event::Rolled {
                    seat,
                    roll,
                    turn,
                    forced,
                },
            );
            if forced {
                continue;
            }
            let situation = || start.with_turn(turn).with_rolls(rolls);
            let is_rolling = match mover.chance_of_rolling(&situation())? {
                1.0 => true,
                0.0 => false,
                chance => self.dice.draw(valid_chance(chance, &situation())?),
            };
            if !is_rolling {
                announce(
                    mover,
                    &Event::Held {
                        seat,
                        points,
                        score,
                        rolls,
                    },
                );
                break;
            }
        }
        self.scores[seat] = score + turn;
        self.banked[seat] += 1;
        Ok(turn)
    }
}

#[inline(always)]
fn tell(listeners: &mut [Seated], event: &Event) {
    for (seat, listener) in listeners {
        listener.observe(*seat, event);
    }
}
