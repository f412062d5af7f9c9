//! Who starts a game, and its rematch.

use std::str::FromStr;

use crate::{Error, Input, Result, seed};

/// How the first game's starter is chosen. It reads from `random` or `listed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstPlayer {
    /// The seed picks a player. Without a seed, the first listed starts.
    #[default]
    Random,
    /// The first player listed starts.
    Listed,
}

impl FromStr for FirstPlayer {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "random" => Ok(Self::Random),
            "listed" => Ok(Self::Listed),
            _ => Err(Error::invalid(
                Input::Players,
                format!("who starts is random or listed, not {name:?}"),
            )),
        }
    }
}

/// The next seed that would itself pick `starter`, so that the seed alone repeats the rematch.
pub(super) fn rematch_seed(last: u64, starter: usize, players: usize) -> u64 {
    let mut next = seed::rematch(last);
    while seed::first_seat(next, players) != starter {
        next = seed::rematch(next);
    }
    next
}
