//! Many entrants. One that fails drops out, and the rest go on.

use std::collections::BTreeMap;

use super::duel::Pairing;
use super::meter::Meter;
use super::{Entrant, Failure, Figure, Lab, PAIRINGS, Ranking, Seating, Standing};
use crate::error::in_range;
use crate::{Error, Input, Result};

/// How many pairings are handed to the threads at once.
const CHUNK: usize = 2048;

pub(super) fn check_pairings(pairings: u64) -> Result<u64> {
    let what = "the number of pairings";
    in_range(Input::Games, what, pairings, 0..=PAIRINGS)
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) entrants: Vec<Entrant>,
    /// Why each entrant that dropped out did so.
    faults: BTreeMap<usize, Error>,
}

impl Field {
    pub(super) fn new(entrants: Vec<Entrant>) -> Self {
        let faults = BTreeMap::new();
        Self { entrants, faults }
    }

    pub(super) fn is_in(&self, entrant: usize) -> bool {
        entrant < self.entrants.len() && !self.faults.contains_key(&entrant)
    }

    /// Those who have not failed, in the order given.
    pub(super) fn survivors(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&entrant| self.is_in(entrant))
    }

    pub(super) fn standing(&self, entrant: usize, result: Figure) -> Standing {
        Standing::new(entrant, self.entrants[entrant].name(), result)
    }

    pub(super) fn ranking(&self, standings: Vec<Standing>) -> Ranking {
        let failure = |(&entrant, error): (&usize, &Error)| {
            Failure::new(self.entrants[entrant].name(), error.clone())
        };
        Ranking {
            standings,
            failures: self.faults.iter().map(failure).collect(),
            finals: None,
        }
    }

    /// The result of each of `players` against `opponent`, not yet ranked.
    pub(super) fn against(
        &mut self,
        lab: &Lab,
        players: Vec<usize>,
        opponent: &Entrant,
    ) -> Result<Vec<Standing>> {
        let meter = Meter::new(lab, check_pairings(players.len() as u64)?);
        let mut standings = Vec::with_capacity(players.len());
        for chunk in players.chunks(CHUNK) {
            let pairings = chunk.iter().map(|&a| (&self.entrants[a], opponent, a));
            for (&entrant, result) in chunk.iter().zip(play(lab, pairings.collect(), &meter)) {
                match result {
                    Ok(result) => standings.push(self.standing(entrant, result)),
                    Err(error) => self.drop_out(entrant, error)?,
                }
            }
        }
        Ok(standings)
    }

    /// Drops whichever of a failed pair cannot even play itself, or both if both can.
    pub(super) fn blame(&mut self, lab: &Lab, pair: [usize; 2], error: Error) -> Result<()> {
        for entrant in pair {
            let (alone, number) = (&self.entrants[entrant], pair_number(entrant, entrant));
            if self.is_in(entrant)
                && let Err(error) =
                    lab.play((alone, alone, number), Seating::Shared, &Meter::new(lab, 1))
            {
                self.drop_out(entrant, error)?;
            }
        }
        if pair.iter().all(|&entrant| self.is_in(entrant)) {
            pair.into_iter()
                .try_for_each(|entrant| self.drop_out(entrant, error.clone()))?;
        }
        Ok(())
    }

    /// A request that is past a limit or cancelled is no entrant's fault, and stops the whole run.
    fn drop_out(&mut self, entrant: usize, error: Error) -> Result<()> {
        if matches!(error, Error::OutOfRange { .. } | Error::Cancelled) {
            return Err(error);
        }
        self.faults.insert(entrant, error);
        Ok(())
    }
}

/// Numbers the pairs `a < b` from 0, so that adding an entrant renumbers none.
pub(super) fn pair_number(a: usize, b: usize) -> usize {
    b * b.saturating_sub(1) / 2 + a
}

/// How often the first beats the second in each pairing.
pub(super) fn play(lab: &Lab, pairings: Vec<Pairing>, meter: &Meter) -> Vec<Result<Figure>> {
    // A thread for each pairing wastes least, once there are enough to keep them all busy.
    let one = &lab.clone().with_threads(1);
    let is_many = lab.sample.is_none() || pairings.len() >= 4 * lab.threads;
    let (all, each) = if is_many { (lab, one) } else { (one, lab) };
    all.share(&pairings, |&pairing| {
        Ok(each.play(pairing, Seating::Shared, meter)?.win_rate)
    })
}
