//! The entries of `tournament --roster`.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::Result;
use pig_core::external::{Loader, Roster};
use pig_core::study::{Entrant, Failure, Lab};

use crate::commands::leaderboard::{check_pairings, pairings_among};
use crate::output::progress;

pub fn read(path: &Path) -> Result<Roster> {
    let roster = Roster::read(path)?;
    let pairings = pairings_among(roster.entries().len() as u64);
    check_pairings(
        pairings,
        &format!("split {} into smaller rosters", path.display()),
    )?;
    Ok(roster)
}

/// Loads every entry, and sorts them into those that can play and those that cannot.
pub fn load(roster: &Roster, lab: &Lab, loader: Loader) -> (Vec<Entrant>, Vec<Failure>) {
    let loader = loader.with_directory(roster.directory());
    let (bar, begun) = (progress::bar("Loading entries"), AtomicU32::new(0));
    let loaded = lab.share(roster.entries(), |entry| {
        let _ =
            bar(f64::from(begun.fetch_add(1, Ordering::Relaxed)) / roster.entries().len() as f64);
        lab.enter(entry.name(), loader.load(&entry.strategy()?, lab.rules())?)
    });
    let (mut entrants, mut failures) = (Vec::new(), Vec::new());
    for (entry, loaded) in roster.entries().iter().zip(loaded) {
        match loaded {
            Ok(entrant) => entrants.push(entrant),
            Err(error) => failures.push(Failure::new(entry.name(), error)),
        }
    }
    (entrants, failures)
}
