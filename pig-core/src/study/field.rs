//! Many entrants. One that fails drops out, and the rest go on.

use std::collections::BTreeMap;

use super::duel::{Fault, Matchup};
use super::meter::Meter;
use super::ranking::rank;
use super::{Entrant, Figure, Lab, Ranking, Standing};
use crate::error::in_range;
use crate::limits::PAIRINGS;
use crate::{Error, Input, Result};

/// How many pairings are handed to the threads at once.
const CHUNK: usize = 16_384;

pub(super) fn check_pairings(pairings: u64) -> Result<u64> {
    let what = "the number of pairings";
    in_range(Input::Games, what, pairings, 0..=PAIRINGS)
}

impl Lab {
    /// Ranks `candidates` by their result against `opponent`. One that fails drops out, so this
    /// fails only past a limit, when cancelled, or if a live opponent does.
    pub fn sweep(&self, candidates: Vec<Entrant>, opponent: &Entrant) -> Result<Ranking> {
        Field::new(candidates).rank_against(self, opponent)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) entrants: Vec<Entrant>,
    /// Why each entrant that dropped out did so.
    faults: BTreeMap<usize, Error>,
}

impl Field {
    pub(super) fn new(entrants: Vec<Entrant>) -> Self {
        let numbered = |(index, entrant): (usize, Entrant)| {
            let name = entrant.name_at(index);
            entrant.named(name)
        };
        Self {
            entrants: entrants.into_iter().enumerate().map(numbered).collect(),
            faults: BTreeMap::new(),
        }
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
            (self.entrants[entrant].name().into(), error.clone())
        };
        Ranking {
            standings,
            failures: self.faults.iter().map(failure).collect(),
        }
    }

    /// Ranks those who are still in by their result against `opponent`.
    pub(super) fn rank_against(&mut self, lab: &Lab, opponent: &Entrant) -> Result<Ranking> {
        let players: Vec<_> = self.survivors().collect();
        check_pairings(players.len() as u64)?;
        let steps = |&a: &usize| lab.steps(&[&self.entrants[a], opponent]);
        let meter = lab.meter(players.iter().map(steps).sum());
        let standings = self.against(lab, players, opponent, &meter)?;
        Ok(self.ranking(rank(standings)))
    }

    /// The result of each of `players` against `opponent`, not yet ranked.
    pub(super) fn against(
        &mut self,
        lab: &Lab,
        players: Vec<usize>,
        opponent: &Entrant,
        meter: &Meter,
    ) -> Result<Vec<Standing>> {
        lab.scores::<2>()?;
        let mut standings = Vec::with_capacity(players.len());
        for chunk in players.chunks(CHUNK) {
            let pairing = |&a: &usize| Matchup::new([&self.entrants[a], opponent], a);
            let pairings: Vec<_> = chunk.iter().map(pairing).collect();
            let results = lab.play_all(&pairings, 1, meter)?;
            for (&entrant, result) in chunk.iter().zip(results) {
                match result {
                    Ok(result) => standings.push(self.standing(entrant, result)),
                    Err(fault) if fault.side == Some(1) => return Err(fault.error),
                    Err(fault) => drop(self.faults.insert(entrant, fault.error)),
                }
            }
        }
        Ok(standings)
    }

    /// Drops the side at fault. If that is not known, it is whichever cannot even play itself, or
    /// both if both can.
    pub(super) fn blame(&mut self, lab: &Lab, pair: [usize; 2], fault: Fault, meter: &Meter) {
        if let Some(side) = fault.side {
            self.faults.insert(pair[side], fault.error);
            return;
        }
        for entrant in pair {
            let alone = Matchup::new([&self.entrants[entrant]; 2], pair_number(entrant, entrant));
            if self.is_in(entrant)
                && let Err(fault) = lab.play(alone, &meter.paused())
            {
                self.faults.insert(entrant, fault.error);
            }
        }
        if pair.iter().all(|&entrant| self.is_in(entrant)) {
            self.faults
                .extend(pair.map(|entrant| (entrant, fault.error.clone())));
        }
    }
}

/// Numbers the pairs `a < b` from 0, so that adding an entrant renumbers none.
pub(super) fn pair_number(a: usize, b: usize) -> usize {
    b * b.saturating_sub(1) / 2 + a
}
