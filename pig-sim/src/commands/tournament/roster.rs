//! The entries of `tournament --roster`.

use std::path::Path;

use anyhow::Result;
use pig_core::external::{Entry, Loader, Roster};
use rayon::iter::Either;
use rayon::prelude::*;

use crate::experiments::{Entrant, Failure, Lab, check_pairings, pairings_among};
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
    let bar = progress::bar("Loading entries", roster.entries().len() as u64);
    let load = |entry: &Entry| {
        let name = entry.name().to_owned();
        let loaded = entry.strategy().and_then(|spec| lab.load(&spec, &loader));
        bar.inc(1);
        match loaded {
            Ok(strategy) => Either::Left(Entrant { name, strategy }),
            Err(error) => Either::Right(Failure {
                name,
                reason: error.to_string(),
            }),
        }
    };
    roster.entries().par_iter().partition_map(load)
}
