//! Who starts a game, and its rematch.

use clap::ValueEnum;
use pig_core::seed;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum First {
    /// The seed picks a player
    #[default]
    Random,
    /// The first player listed
    Listed,
}

impl First {
    /// The starter's place among the players as they were listed.
    pub fn seat(self, seed: u64, players: usize) -> usize {
        match self {
            Self::Random => seed::first_seat(seed, players),
            Self::Listed => 0,
        }
    }
}

/// The next seed that would itself pick `starter`, so that `--seed` alone repeats the rematch.
pub fn rematch_seed(last: u64, starter: usize, players: usize) -> u64 {
    let mut next = seed::rematch(last);
    while seed::first_seat(next, players) != starter {
        next = seed::rematch(next);
    }
    next
}
