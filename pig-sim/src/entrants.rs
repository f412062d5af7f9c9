//! From names on the command line to entrants.

use anyhow::{Context, Result};
use pig_core::StrategySpec;
use pig_core::external::Loader;
use pig_core::study::{Entrant, Lab};

use crate::args::Named;
use crate::output::progress::watched;

pub fn enter(lab: &Lab, named: &Named, loader: &Loader) -> Result<Entrant> {
    let lab = watched(lab, "Preparing a strategy");
    let strategy = loader.load(&named.spec, lab.rules());
    let entrant = strategy.and_then(|strategy| lab.enter(&named.name, strategy));
    entrant.with_context(|| format!("cannot use {}", named.name))
}

/// Loads the quick ones first, so that a refusal never waits for a solver.
pub fn enter_all<'a>(
    lab: &Lab,
    named: impl IntoIterator<Item = &'a Named>,
    loader: &Loader,
) -> Result<Vec<Entrant>> {
    let mut queue: Vec<_> = named.into_iter().enumerate().collect();
    queue.sort_by_key(|(_, Named { spec, .. })| {
        let solves = matches!(spec, StrategySpec::Strategic | StrategySpec::Counter(_));
        (solves, spec.needs_loading())
    });
    let enter = |(place, named)| Ok((place, enter(lab, named, loader)?));
    let mut entrants: Vec<_> = queue.into_iter().map(enter).collect::<Result<_>>()?;
    entrants.sort_by_key(|(place, _)| *place);
    Ok(entrants.into_iter().map(|(_, entrant)| entrant).collect())
}
