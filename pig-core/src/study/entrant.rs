//! Named players, ready to be studied.

use super::field::check_pairings;
use super::{Lab, PAIRINGS};
use crate::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use crate::{Contender, Error, Policy, Result, Strategy};

/// A [`Contender`] with a name. Clones share it.
#[derive(Clone, Debug)]
pub struct Entrant {
    name: String,
    contender: Contender,
}

impl Entrant {
    /// A strategy under its own label. Unlike [`Lab::enter`], this keeps no table of it.
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        let name = strategy.label().unwrap_or_default();
        let contender = Contender::new(strategy);
        Self { name, contender }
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

    /// Who plays.
    pub fn contender(&self) -> &Contender {
        &self.contender
    }
}

impl Lab {
    /// Tabulates `contender` once for all its pairings. Fails if it cannot play in this lab.
    pub fn enter(&self, name: &str, contender: impl Into<Contender>) -> Result<Entrant> {
        let (name, mut contender) = (name.into(), contender.into());
        let can_simulate = self.sample.is_some();
        if !(contender.is_live() && can_simulate) {
            let strategy = contender.strategy()?;
            strategy.prepare(self.rules())?;
            match Policy::new(strategy, self.rules()) {
                Ok(policy) => contender = Contender::new(policy),
                // What is too large or too intricate for a table can still be simulated.
                Err(Error::OutOfRange { .. } | Error::Intractable { .. }) if can_simulate => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Entrant { name, contender })
    }
}
