//! One pairing.

use super::meter::Meter;
use super::{Entrant, Figure, Lab};
use crate::simulate::Simulation;
use crate::{Contender, Result, exact};

/// The step between the seeds of pairings: odd, so none repeats, and too large for the runs of
/// two nearby seeds to share dice.
const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// How one side of a pairing fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Duel {
    /// How often it won.
    pub win_rate: Figure,
    /// Going first and going second, if it did both.
    pub by_seat: Option<[Figure; 2]>,
    /// Its wins and its opponent's, when simulated.
    pub wins: Option<[u64; 2]>,
}

/// Who starts the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seating {
    /// The one named first.
    AlwaysFirst,
    /// Each in turn.
    Shared,
}

/// Two entrants, and the number that picks their dice. Pairings with different numbers are
/// independent, as intervals assume.
pub(super) type Pairing<'a> = (&'a Entrant, &'a Entrant, usize);

impl Lab {
    /// How `a` fares against `b`. Fails if either does, or if they almost never finish.
    pub fn duel(&self, a: &Entrant, b: &Entrant, seating: Seating) -> Result<Duel> {
        self.play((a, b, 0), seating, &Meter::new(self, 1))
    }

    pub(super) fn play(&self, pairing: Pairing, seating: Seating, meter: &Meter) -> Result<Duel> {
        let (a, b, number) = (pairing.0.contender(), pairing.1.contender(), pairing.2);
        meter.advance(0)?;
        let Some((games, seed)) = self.sample else {
            let duel = exact::duel(a.strategy()?, b.strategy()?, self.rules())?;
            let seats = [duel.as_first(), duel.as_second()].map(Figure::exact);
            let (win_rate, by_seat) = match seating {
                Seating::AlwaysFirst => (seats[0], None),
                Seating::Shared => (Figure::exact(duel.win_rate()), Some(seats)),
            };
            return meter.advance(1).map(|()| Duel {
                win_rate,
                by_seat,
                wins: None,
            });
        };
        let seed = seed.wrapping_add(SEED_STEP.wrapping_mul(number as u64));

        // A sweep may be full of pairings that never finish, and the kernel would play dozens of
        // games to the limit in each. Trying two of the games to come finds that out sooner.
        if !a.is_live() && !b.is_live() {
            let trial = Simulation::new(self.rules(), games.min(2), seed)?;
            simulate(a, b, seating, &trial)?;
        }
        simulate(a, b, seating, &meter.simulation(self, games, seed)?)
    }
}

fn simulate(a: &Contender, b: &Contender, seating: Seating, games: &Simulation) -> Result<Duel> {
    let (win_rate, by_seat, wins) = match seating {
        Seating::AlwaysFirst => {
            let tally = a.first_advantage(b, games)?;
            (tally.win_rate(), None, tally.wins())
        }
        Seating::Shared => {
            let both = a.compare(b, games)?;
            let seats = [both.as_first(), both.as_second()].map(|seat| seat.win_rate().into());
            (both.win_rate(), Some(seats), both.wins())
        }
    };
    Ok(Duel {
        win_rate: win_rate.into(),
        by_seat,
        wins: Some([wins, games.games() - wins]),
    })
}
