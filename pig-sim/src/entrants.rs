//! From names on the command line to players that are ready.

use std::sync::Arc;

use anyhow::{Context, Result};
use pig_core::external::Loader;
use pig_core::study::{Entrant, Lab};
use pig_core::{Contender, Rules, Strategy};
use pig_support::progress::{self, watched};

use crate::args::Named;

const PREPARING: &str = "Preparing a strategy";

pub fn enter(lab: &Lab, named: &Named, loader: &Loader) -> Result<Entrant> {
    load(lab, named, loader).map(|(_, entrant)| entrant)
}

/// What a name loads as, and the same entered in `lab`.
pub fn load(lab: &Lab, named: &Named, loader: &Loader) -> Result<(Contender, Entrant)> {
    let contender = checking(loader).contender(&named.spec, lab.rules());
    let lab = watched(lab, PREPARING);
    let both = contender.and_then(|one| Ok((one.clone(), lab.enter(&named.name, one)?)));
    both.with_context(|| named.refusal())
}

/// For a question that only a pure rule can answer.
pub fn strategy(named: &Named, rules: &Rules, loader: &Loader) -> Result<Arc<dyn Strategy>> {
    let strategy = checking(loader).load(&named.spec, rules);
    let bar = progress::bar(PREPARING);
    let ready =
        strategy.and_then(|strategy| strategy.prepare_for(rules, 2, &bar).map(|()| strategy));
    ready.with_context(|| named.refusal())
}

/// Loading tabulates a formula or a table, which can be most of the work of an exact answer.
fn checking(loader: &Loader) -> Loader {
    loader.clone().with_progress(progress::bar(PREPARING))
}

pub fn enter_all<'a>(
    lab: &Lab,
    named: impl IntoIterator<Item = &'a Named>,
    loader: &Loader,
) -> Result<Vec<Entrant>> {
    quickest_first(named, |named| enter(lab, named, loader))
}

/// Loads the quick ones first, so that a refusal never waits for a solver, and returns them in the
/// order given.
pub fn quickest_first<'a, T>(
    named: impl IntoIterator<Item = &'a Named>,
    mut load: impl FnMut(&Named) -> Result<T>,
) -> Result<Vec<T>> {
    let mut queue: Vec<_> = named.into_iter().enumerate().collect();
    queue.sort_by_key(|(_, Named { spec, .. })| (spec.needs_solving(), spec.needs_loading()));
    let load = |(place, named)| Ok((place, load(named)?));
    let mut loaded: Vec<_> = queue.into_iter().map(load).collect::<Result<_>>()?;
    loaded.sort_by_key(|(place, _)| *place);
    Ok(loaded.into_iter().map(|(_, one)| one).collect())
}
