//! Many entrants, playing one opponent or each other. One that fails drops out, and the rest go on.

use std::collections::BTreeMap;

use indicatif::ProgressBar;
use pig_core::text::grouped;
use pig_core::{Error, Result, Strategy};
use serde::Serialize;

use super::lab::Pairing;
use super::{CrossTable, Entrant, Figure, Lab, Standing};
use crate::exit::BadArgument;
use crate::output::progress;

/// The most pairings in a sweep or a tournament.
const PAIRINGS: u64 = 1_000_000;

/// How many pairings are handed to the threads at once.
const CHUNK: usize = 2048;

/// Refuses a run with too many pairings, before anything is built for it.
pub fn check_pairings(pairings: u128, fix: &str) -> Result<(), BadArgument> {
    if pairings <= PAIRINGS.into() {
        return Ok(());
    }
    let count = u64::try_from(pairings).map_or_else(|_| pairings.to_string(), grouped);
    let limit = grouped(PAIRINGS);
    Err(BadArgument(format!(
        "{count} pairings are past the limit of {limit}; {fix}"
    )))
}

/// How many pairings it takes for everyone to play everyone else.
pub fn pairings_among(entrants: u64) -> u128 {
    u128::from(entrants) * u128::from(entrants.saturating_sub(1)) / 2
}

/// An entry that could not be ranked.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    pub name: String,
    pub reason: String,
}

pub struct Contest {
    entrants: Vec<Entrant>,
    /// Why each entrant that dropped out did so.
    faults: BTreeMap<usize, Error>,
}

impl Contest {
    pub fn new(entrants: Vec<Entrant>) -> Self {
        let faults = BTreeMap::new();
        Self { entrants, faults }
    }

    pub fn name(&self, entrant: usize) -> &str {
        &self.entrants[entrant].name
    }

    pub fn is_in(&self, entrant: usize) -> bool {
        !self.faults.contains_key(&entrant)
    }

    /// Those who have not failed, in the order given.
    pub fn survivors(&self) -> Vec<usize> {
        (0..self.entrants.len())
            .filter(|&entrant| self.is_in(entrant))
            .collect()
    }

    pub fn failures(&self) -> impl Iterator<Item = Failure> {
        self.faults.iter().map(|(&entrant, error)| Failure {
            name: self.name(entrant).to_owned(),
            reason: error.to_string(),
        })
    }

    /// The result of each of `players` against `opponent`, not yet ranked.
    pub fn against(
        &mut self,
        lab: &Lab,
        players: &[usize],
        opponent: &dyn Strategy,
    ) -> Result<Vec<Standing>> {
        let bar = progress::bar("Playing", players.len() as u64 * lab.steps());
        let mut standings = Vec::with_capacity(players.len());
        for chunk in players.chunks(CHUNK) {
            let pair = |&number: &usize| {
                let a = &*self.entrants[number].strategy;
                Pairing {
                    a,
                    b: opponent,
                    number,
                }
            };
            let results = lab.play(&chunk.iter().map(pair).collect::<Vec<_>>(), &bar);
            for (&entrant, result) in chunk.iter().zip(results) {
                match result {
                    Ok(result) => standings.push(Standing::new(entrant, result)),
                    Err(error) => self.drop_out(entrant, error)?,
                }
            }
        }
        Ok(standings)
    }

    /// Plays everyone against everyone else.
    pub fn round_robin(&mut self, lab: &Lab) -> Result<CrossTable> {
        let count = self.entrants.len();
        let pairings = pairings_among(count as u64) as u64;
        let bar = progress::bar("Playing", pairings * lab.steps());
        let mut table = CrossTable::new(count, lab.is_exact());
        // Going row by row spares the later pairings of an entrant that has failed.
        for a in 0..count {
            let rivals = (a + 1..count).filter(|&b| self.is_in(a) && self.is_in(b));
            let rivals: Vec<_> = rivals.collect();
            let row: Vec<_> = rivals.iter().map(|&b| self.pairing(a, b)).collect();
            for (b, result) in rivals.into_iter().zip(lab.play(&row, &bar)) {
                match result {
                    Ok(result) => table.set(a, b, result),
                    Err(error) => self.blame(lab, [a, b], error)?,
                }
            }
        }
        Ok(table)
    }

    fn pairing(&self, a: usize, b: usize) -> Pairing<'_> {
        Pairing {
            a: &*self.entrants[a].strategy,
            b: &*self.entrants[b].strategy,
            number: CrossTable::index(a, b),
        }
    }

    /// Drops whichever of a failed pair cannot even play itself, or both if both can.
    fn blame(&mut self, lab: &Lab, pair: [usize; 2], error: Error) -> Result<()> {
        for entrant in pair {
            if self.is_in(entrant) {
                let alone = lab.play(&[self.pairing(entrant, entrant)], &ProgressBar::hidden());
                if let Err(error) = alone.into_iter().collect::<Result<Vec<Figure>>>() {
                    self.drop_out(entrant, error)?;
                }
            }
        }
        if pair.iter().all(|&entrant| self.is_in(entrant)) {
            pair.into_iter()
                .try_for_each(|entrant| self.drop_out(entrant, error.clone()))?;
        }
        Ok(())
    }

    /// A request past a limit is no entrant's fault, and stops the whole run.
    fn drop_out(&mut self, entrant: usize, error: Error) -> Result<()> {
        if matches!(error, Error::OutOfRange { .. }) {
            return Err(error);
        }
        self.faults.insert(entrant, error);
        Ok(())
    }
}
