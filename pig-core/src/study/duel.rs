//! One pairing.

use super::contender::Pairing;
use super::meter::{EXACT_STEPS, Meter};
use super::side::Side;
use super::{Entrant, Figure, Lab};
use crate::progress::report;
use crate::simulate::{self, First, Simulation};
use crate::{Error, Result, Strategy, exact};

/// The step between the seeds of pairings: odd, so none repeats, and too large for the runs of
/// two nearby seeds to share dice.
const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// How one side of a pairing fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DuelResult {
    /// How often it won.
    pub win_rate: Figure,
    /// Going first and going second, if it did both.
    pub by_seat: Option<[Figure; 2]>,
    /// Its wins and its opponent's, when simulated.
    pub wins: Option<[u64; 2]>,
}

impl First {
    pub(super) fn win_rate(self, duel: &exact::Duel) -> f64 {
        match self {
            Self::Listed => duel.as_first(),
            Self::Rotating => duel.win_rate(),
        }
    }
}

/// Why a pairing could not be finished.
#[derive(Clone)]
pub(super) struct Fault {
    /// Who failed. It is `None` if neither did, as in an endless game, or if both are strategies,
    /// whose games are played as one.
    pub(super) side: Option<usize>,
    pub(super) error: Error,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { side: None, error }
    }
}

/// A pairing that has yet to be played.
#[derive(Clone, Copy)]
pub(super) struct Matchup<'a> {
    pub(super) sides: [&'a Entrant; 2],
    pub(super) first: First,
    /// Picks its dice. Pairings with different numbers are independent, as intervals assume.
    pub(super) number: usize,
}

impl Lab {
    /// How `a` fares against `b`. Fails if either does, or if they almost never finish.
    pub fn duel(&self, a: &Entrant, b: &Entrant, first: First) -> Result<DuelResult> {
        let pairing = Matchup::new([a, b], 0);
        let meter = self.meter(self.steps(&pairing.sides));
        let duel = self.play(Matchup { first, ..pairing }, &meter);
        duel.map_err(|fault| fault.error)
    }

    pub(super) fn play(&self, pairing: Matchup, meter: &Meter) -> Result<DuelResult, Fault> {
        meter.advance(0)?;
        let start = self.scores()?;
        let calculate = || {
            let (a, b) = (pairing.strategy(0)?, pairing.strategy(1)?);
            let progress = meter.part(EXACT_STEPS);
            let duel = exact::duel_with([a, b], self.rules(), &[start], &progress)?[0];
            report(&progress, 1.0)?;
            let by_seat = [duel.as_first(), duel.as_second()].map(Figure::from);
            Ok(DuelResult {
                win_rate: Figure::from(pairing.first.win_rate(&duel)),
                by_seat: (pairing.first == First::Rotating).then_some(by_seat),
                wins: None,
            })
        };
        self.answer(&pairing.sides, calculate, |games, seed| {
            let seed = seed.wrapping_add(SEED_STEP.wrapping_mul(pairing.number as u64));
            // A sweep may be full of pairings that never finish, and the kernel would play dozens
            // of games to the limit in each. Trying two of the games to come finds that out sooner.
            if !pairing.is_live() {
                pairing.simulate(&self.simulation(games.min(2), seed)?)?;
            }
            pairing.simulate(&meter.watch(self.simulation(games, seed)?))
        })
    }
}

impl<'a> Matchup<'a> {
    pub(super) fn new(sides: [&'a Entrant; 2], number: usize) -> Self {
        Self {
            sides,
            first: First::Rotating,
            number,
        }
    }

    pub(super) fn is_live(self) -> bool {
        self.sides.iter().any(|side| side.is_live())
    }

    pub(super) fn strategy(self, side: usize) -> Result<&'a dyn Strategy> {
        Ok(&**self.sides[side].duel_strategy()?)
    }

    fn simulate(self, simulation: &Simulation) -> Result<DuelResult, Fault> {
        let seated = |seat: usize| {
            let pairing = Pairing {
                simulation,
                started: match self.first {
                    First::Listed => [simulation.games(), 0],
                    First::Rotating => simulation.halves(),
                },
                seat,
                opponent: self.sides[1 - seat].duel_strategy().ok().cloned(),
            };
            let player = self.sides[seat].seated(simulation.seed(), seat, Some(&pairing));
            let side = Some(seat);
            player.map_err(|error| Fault { side, error })
        };
        let (mut a, mut b) = (Side::new(seated(0)?), Side::new(seated(1)?));
        self.count(&mut a, &mut b, simulation).map_err(|error| {
            let side = [a, b].iter().position(|side| side.has_failed);
            // Strategies must get the same blame whether or not the kernel plays their games.
            let side = side.filter(|_| self.is_live());
            Fault { side, error }
        })
    }

    fn count(
        self,
        a: &mut dyn crate::PigPlayer,
        b: &mut dyn crate::PigPlayer,
        simulation: &Simulation,
    ) -> Result<DuelResult> {
        let (win_rate, by_seat, wins) = match self.first {
            First::Listed => {
                let tally = simulate::first_advantage(a, b, simulation)?;
                (tally.win_rate(), None, tally.wins())
            }
            First::Rotating => {
                let both = simulate::compare_players(a, b, simulation)?;
                let seats = both
                    .by_seat()
                    .map(|seats| seats.map(|seat| seat.win_rate().into()));
                (both.win_rate(), seats, both.wins())
            }
        };
        Ok(DuelResult {
            win_rate: win_rate.into(),
            by_seat,
            wins: Some([wins, simulation.games() - wins]),
        })
    }
}
