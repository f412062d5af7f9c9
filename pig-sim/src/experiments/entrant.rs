//! Strategies made ready to play.

use std::sync::Arc;

use anyhow::Context;
use pig_core::external::Loader;
use pig_core::{Error, Policy, Result, Strategy, StrategySpec};

use super::Lab;
use crate::args::Named;
use crate::output::progress;

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub strategy: Arc<dyn Strategy>,
}

impl Entrant {
    /// A built-in strategy under its own name, left untabulated: a sweep has too many to keep.
    pub fn built_in(strategy: impl Strategy + 'static) -> Self {
        Self {
            name: strategy.label().unwrap_or_default(),
            strategy: Arc::new(strategy),
        }
    }
}

impl Lab {
    /// Loads a strategy, and tabulates it once for all its pairings.
    pub fn load(&self, spec: &StrategySpec, loader: &Loader) -> Result<Arc<dyn Strategy>> {
        let strategy = loader.load(spec, &self.rules)?;
        strategy.prepare(&self.rules)?;
        match Policy::new(&strategy, &self.rules) {
            Ok(policy) => Ok(Arc::new(policy)),
            // What is too large or too intricate for a table can still be simulated.
            Err(Error::OutOfRange { .. } | Error::Intractable { .. }) if !self.is_exact() => {
                Ok(strategy)
            }
            Err(error) => Err(error),
        }
    }

    pub fn enter(&self, named: &Named, loader: &Loader) -> anyhow::Result<Entrant> {
        let _spinner = progress::spinner("Preparing a strategy");
        let name = named.name.clone();
        let strategy = self.load(&named.spec, loader);
        let strategy = strategy.with_context(|| format!("cannot use {name}"))?;
        Ok(Entrant { name, strategy })
    }

    /// Loads the quick ones first, so that a refusal never waits for a solver.
    pub fn enter_all<'a>(
        &self,
        named: impl IntoIterator<Item = &'a Named>,
        loader: &Loader,
    ) -> anyhow::Result<Vec<Entrant>> {
        let mut queue: Vec<_> = named.into_iter().enumerate().collect();
        queue.sort_by_key(|(_, named)| {
            let solves = matches!(
                named.spec,
                StrategySpec::Strategic | StrategySpec::Counter(_)
            );
            (solves, named.spec.needs_loading())
        });
        let enter = |(place, named)| Ok((place, self.enter(named, loader)?));
        let mut entrants: Vec<_> = queue
            .into_iter()
            .map(enter)
            .collect::<anyhow::Result<_>>()?;
        entrants.sort_by_key(|(place, _)| *place);
        Ok(entrants.into_iter().map(|(_, entrant)| entrant).collect())
    }
}
