//! Who plays in a tournament.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, bail, ensure};
use pig_core::external::{Entry, Loader, Roster};
use pig_core::study::{Entrant, Lab};
use pig_support::exit::BadArgument;

use super::remarks::Remarks;
use crate::args::Named;
use crate::commands::leaderboard::{check_pairings, pairings_among};
use crate::entrants::{enter, quickest_first};
use crate::output::{note, progress};

#[derive(Default)]
pub struct Field {
    pub entrants: Vec<Entrant>,
    /// Those who could not be loaded.
    pub failed: Vec<(String, pig_core::Error)>,
    pub against: Option<Entrant>,
    pub strategic: Option<Entrant>,
    pub remarks: Remarks,
}

impl Field {
    /// How many pairings of a round robin have a live player in them.
    pub fn live_pairings(&self) -> u128 {
        let pure = self.entrants.iter().filter(|one| one.strategy().is_ok());
        pairings_among(self.entrants.len() as u64) - pairings_among(pure.count() as u64)
    }

    /// Strategies from the command line, which must all load.
    pub fn from_names(
        names: &[Named],
        against: Option<&Named>,
        lab: &Lab,
        loader: &Loader,
    ) -> Result<Self> {
        check_pairings(pairings_among(names.len() as u64), "name fewer strategies")?;
        let mut seen = HashSet::new();
        for Named { name, .. } in names {
            let twice = BadArgument(format!("{name} is there twice; name it once"));
            ensure!(seen.insert(name), twice);
        }
        if let ([Named { name, .. }], None) = (names, against) {
            let problem = format!("{name} has nobody to play; name two strategies, or --against");
            bail!(BadArgument(problem));
        }

        let mut remarks = Remarks::default();
        let mut entrants = quickest_first(names.iter().chain(against), |named| {
            let (entrant, notes) = loader.collect_notes(|loader| enter(lab, named, loader));
            remarks.add(&named.name, notes);
            entrant
        })?;
        Ok(Self {
            against: against.and_then(|_| entrants.pop()),
            entrants,
            remarks,
            ..Self::default()
        })
    }

    /// Other people's entries, each of which fails alone.
    pub fn from_roster(
        roster: &Roster,
        against: Option<&Named>,
        lab: &Lab,
        loader: &Loader,
        threads: usize,
    ) -> Result<Self> {
        let entries = roster.entries();
        check_pairings(
            pairings_among(entries.len() as u64),
            "split the entries into groups",
        )?;
        let against = against.map(|named| enter(lab, named, loader)).transpose()?;
        // A simulated contest can have a goal that is too large to solve.
        let strategic = enter(lab, &"strategic".parse()?, loader).inspect_err(|error| {
            note(format!("results against best play are left out: {error:#}"));
        });
        let mut field = Self {
            against,
            strategic: strategic.ok(),
            remarks: Remarks::of(roster),
            ..Self::default()
        };

        let loader = loader.clone().with_roster(roster);
        let load = |entry: &Entry, loader: &Loader| {
            lab.enter(
                entry.name(),
                loader.contender(&entry.strategy()?, lab.rules())?,
            )
        };
        let (bar, done) = (progress::bar("Loading entries"), AtomicU32::new(1));
        let loaded = in_parallel(threads, entries, |entry| {
            let entrant = loader.collect_notes(|loader| load(entry, loader));
            let _ = bar(f64::from(done.fetch_add(1, Ordering::Relaxed)) / entries.len() as f64);
            entrant
        });
        for (entry, (entrant, notes)) in entries.iter().zip(loaded) {
            field
                .remarks
                .add(entry.name(), [entry.notes(), &notes].concat());
            match entrant {
                Ok(entrant) => field.entrants.push(entrant),
                Err(error) => field.failed.push((entry.name().into(), error)),
            }
        }
        Ok(field)
    }
}

/// What `work` makes of each item, in order.
fn in_parallel<T: Sync, R: Send + Sync>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let next = AtomicUsize::new(0);
    let run = || {
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(item) = items.get(index)
        {
            results[index].get_or_init(|| work(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, run);
        }
        run();
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
