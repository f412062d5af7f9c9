//! Named players, ready to be studied.

use std::fmt;
use std::sync::Arc;

use super::field::check_pairings;
use super::{Lab, PAIRINGS};
use crate::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use crate::{Error, PigPlayer, Policy, Result, Strategy};

/// A named strategy, or a player that has to play real games. Clones share it.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Strategy(Arc<dyn Strategy>),
    Live(Arc<dyn Fn() -> Result<Box<dyn PigPlayer>> + Send + Sync>),
}

impl Entrant {
    /// A strategy under its own label. Unlike [`Lab::enter`], this keeps no table of it.
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        let name = strategy.label().unwrap_or_default();
        let kind = Kind::Strategy(Arc::new(strategy));
        Self { name, kind }
    }

    /// A player that may keep state, and so is only simulated. `make` makes one for each pairing.
    pub fn live(
        name: impl Into<String>,
        make: impl Fn() -> Result<Box<dyn PigPlayer>> + Send + Sync + 'static,
    ) -> Self {
        let (name, kind) = (name.into(), Kind::Live(Arc::new(make)));
        Self { name, kind }
    }

    /// `hold:N` for each of `values`. Fails at a value of 0, or past [`PAIRINGS`] of them.
    pub fn holds(values: impl IntoIterator<Item = u32>) -> Result<Vec<Self>> {
        Self::all(values.into_iter().map(SimpleHoldPlayer::new))
    }

    /// `watch:CLOSE,BASE,DIVISOR` for every combination, with the divisor changing fastest.
    pub fn watches<V>([closes, bases, divisors]: [V; 3]) -> Result<Vec<Self>>
    where
        V: IntoIterator<Item = u32> + Clone,
    {
        let with_bases = |close| bases.clone().into_iter().map(move |base| (close, base));
        let with_divisors = |(close, base)| {
            let watch = move |divisor| WatchOpponentPlayer::new(close, base, divisor);
            divisors.clone().into_iter().map(watch)
        };
        let pairs = closes.into_iter().flat_map(with_bases);
        Self::all(pairs.flat_map(with_divisors))
    }

    fn all(all: impl Iterator<Item = Result<impl Strategy + 'static>>) -> Result<Vec<Self>> {
        let all: Vec<_> = all.take(PAIRINGS as usize + 1).collect::<Result<_>>()?;
        check_pairings(all.len() as u64)?;
        Ok(all.into_iter().map(Self::new).collect())
    }

    /// What it is called in a ranking.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The pure rule that exact answers need. Fails for a [live](Self::live) player.
    pub fn strategy(&self) -> Result<&dyn Strategy> {
        match &self.kind {
            Kind::Strategy(strategy) => Ok(strategy),
            Kind::Live(_) => Err(Error::intractable("it has to play real games; simulate it")),
        }
    }

    /// A player for one run of games. Fails if a live one cannot be made.
    pub fn player(&self) -> Result<Box<dyn PigPlayer>> {
        match &self.kind {
            Kind::Strategy(strategy) => Ok(Box::new(strategy.clone())),
            Kind::Live(make) => make(),
        }
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

impl Lab {
    /// Tabulates `strategy` once for all its pairings. Fails if it cannot play under these rules.
    pub fn enter(&self, name: &str, strategy: Arc<dyn Strategy>) -> Result<Entrant> {
        strategy.prepare(self.rules())?;
        let strategy = match Policy::new(&strategy, self.rules()) {
            Ok(policy) => Arc::new(policy),
            // What is too large or too intricate for a table can still be simulated.
            Err(Error::OutOfRange { .. } | Error::Intractable { .. }) if self.sample.is_some() => {
                strategy
            }
            Err(error) => return Err(error),
        };
        let (name, kind) = (name.into(), Kind::Strategy(strategy));
        Ok(Entrant { name, kind })
    }
}
