//! What differs between the server and the single file.

use pig_core::session::SeatSpec;
use pig_core::{Contender, Rules, StrategySpec};

use super::failure::Failure;

/// What the command line gave. The single file has the default.
#[derive(Default)]
pub struct Host {
    pub players: Vec<SeatSpec>,
    pub rules: Rules,
    pub start: Vec<u32>,
    /// The tables and programs among the players, loaded for those rules and that start.
    pub loaded: Vec<(StrategySpec, Contender)>,
    /// Tells one run of a server from the next, which has none of its games.
    pub instance: Option<String>,
    /// Words the fix that the command line offers, where there is a command line.
    pub other_fix: Option<fn(Limit) -> String>,
}

/// A limit of the page that the command line can lift.
#[derive(Clone, Copy)]
pub enum Limit {
    /// This goal is too high to solve.
    Goal(u32),
    /// A table or a program was not loaded.
    NotLoaded,
    /// It was loaded for other rules.
    Rules,
    /// It was loaded for other head starts.
    Start,
    /// The game is too long.
    Moves,
}

impl Host {
    /// A refusal whose `message` ends with the fix that the page itself offers.
    pub(super) fn refuse(&self, limit: Limit, message: String) -> Failure {
        Failure::bad_request(match self.other_fix {
            Some(fix) => format!("{message}, or {}", fix(limit)),
            None => message,
        })
    }
}
