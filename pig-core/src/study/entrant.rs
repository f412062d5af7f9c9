//! Named players, ready to be studied.

use super::{Lab, PAIRINGS};
use crate::plan::Games;
use crate::progress::rising;
use crate::simulate::worth_tabulating;
use crate::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use crate::text::grouped;
use crate::{Contender, Error, Input, Policy, Result, Strategy};

/// A [`Contender`] with a name. Clones share it.
#[derive(Clone, Debug)]
pub struct Entrant {
    name: String,
    contender: Contender,
    /// The same player as a strategy table, for games of two.
    tabulated: Option<Contender>,
}

impl Entrant {
    /// A strategy under its own label. Unlike [`Lab::enter`], this keeps no table of it.
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self {
            name: strategy.label().unwrap_or_default(),
            contender: Contender::new(strategy),
            tabulated: None,
        }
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
        let is_empty = |values: &V| values.clone().into_iter().next().is_none();
        if is_empty(&bases) || is_empty(&divisors) {
            return Ok(Vec::new());
        }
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
        if all.len() as u64 > PAIRINGS {
            let most = grouped(PAIRINGS);
            let problem = format!("there are over {most} candidates, the limit; narrow the values");
            return Err(Error::invalid(Input::Games, problem));
        }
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

    /// Its quickest form, for a game of two.
    pub(super) fn ready(&self) -> &Contender {
        self.tabulated.as_ref().unwrap_or(&self.contender)
    }
}

impl Lab {
    /// Tabulates `contender` once, for all its pairings under these rules and from this start, unless
    /// they are too few games to repay that.
    ///
    /// # Errors
    ///
    /// If it cannot play under the rules, or is live and this lab does not simulate.
    pub fn enter(&self, name: &str, contender: impl Into<Contender>) -> Result<Entrant> {
        let contender = contender.into();
        let tabulated = match contender.strategy() {
            Ok(strategy) => self.tabulate(strategy)?.map(Contender::new),
            Err(_) if self.sample.is_some() => None,
            Err(error) => return Err(error),
        };
        Ok(Entrant {
            name: name.into(),
            contender,
            tabulated,
        })
    }

    fn tabulate(&self, strategy: &dyn Strategy) -> Result<Option<Policy>> {
        let progress = rising(&*self.watcher.0);
        let players = if self.start.is_empty() {
            2
        } else {
            self.start.len()
        };
        strategy.prepare_for(self.rules(), players, &progress)?;
        let is_few = |games| !worth_tabulating(games, self.rules());
        if !self.calculates(&[]) && self.games().is_some_and(is_few) {
            return Ok(None);
        }
        let starts = match self.start[..] {
            [] => [[0, 0]; 2],
            [a, b] => [[a, b], [b, a]],
            _ => return Ok(None),
        };
        match Policy::for_games(strategy, Games::duels(self.rules(), &starts), &progress) {
            // What is too large or too intricate for a table can still be simulated.
            Err(Error::OutOfRange { .. } | Error::Intractable { .. }) if self.sample.is_some() => {
                Ok(None)
            }
            // It may have a gap only from the seat that it will not take.
            Err(_) if starts[0] != starts[1] => Ok(None),
            policy => policy.map(Some),
        }
    }
}
