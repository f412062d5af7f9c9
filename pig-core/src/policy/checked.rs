//! Finding a strategy's gaps before a game does.

use std::sync::Arc;

use crate::limits::LISTED_GOAL;
use crate::{Error, Policy, Result, Rules, Strategy};

/// Finds a gap now and not in mid-game, where the goal is low enough for that to be quick.
pub(crate) fn checked(
    strategy: Arc<dyn Strategy>,
    rules: &Rules,
    _start: &[u32],
) -> Result<Arc<dyn Strategy>> {
    if rules.goal() > LISTED_GOAL {
        return Ok(strategy);
    }
    match Policy::new(&strategy, rules) {
        // One that is too intricate to tabulate can still play.
        Ok(_) | Err(Error::Intractable { .. }) => Ok(strategy),
        Err(error) => Err(error),
    }
}
