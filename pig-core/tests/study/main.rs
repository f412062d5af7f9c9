//! Sweeps, tournaments, races and handicaps, through the public API.

#![allow(clippy::unwrap_used, reason = "a helper that panics fails its test")]

mod live;
mod progress;
mod seeds;
mod starts;

use pig_core::study::{Entrant, Ranking};
use pig_core::{Rules, strategies::SimpleHoldPlayer};

fn to(goal: u32) -> Rules {
    Rules::default().with_goal(goal).unwrap()
}

fn holding(value: u32) -> SimpleHoldPlayer {
    SimpleHoldPlayer::new(value).unwrap()
}

fn hold(value: u32) -> Entrant {
    Entrant::new(holding(value))
}

fn failed(ranking: &Ranking) -> Vec<&str> {
    ranking.failures.iter().map(|(name, _)| &**name).collect()
}
