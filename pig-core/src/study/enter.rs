//! Getting an entrant ready for many pairings.

use super::contender::Contender;
use super::{Entrant, Lab};
use crate::plan::Games;
use crate::progress::rising;
use crate::simulate::worth_tabulating;
use crate::{Error, Policy, Result, Strategy};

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
            Ok(strategy) => self.tabulate(strategy)?,
            Err(_) if self.sample.is_some() => None,
            Err(error) => return Err(error),
        };
        Ok(Entrant::prepared(contender, tabulated).named(name))
    }

    fn tabulate(&self, strategy: &dyn Strategy) -> Result<Option<Policy>> {
        let progress = rising(&*self.watcher.0);
        let players = if self.start.is_empty() {
            2
        } else {
            self.start.len()
        };
        strategy.prepare_for(self.rules(), players, &progress)?;
        let is_few = |(games, _)| !worth_tabulating(games, self.rules());
        if !self.calculates(&[]) && self.sample.is_some_and(is_few) {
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
