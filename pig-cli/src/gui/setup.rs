//! What a request asks for, and the checks on it.

use pig_core::{GameState, Rules, Variant, seed};
use serde::Deserialize;

use super::failure::{Failure, Result};
use crate::args;
use crate::first::First;
use crate::record::Header;
use crate::seat::SeatSpec;

/// Which game is meant. What is left out is as on a bare command line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesRequest {
    rules: Option<String>,
    goal: Option<u32>,
    sides: Option<u32>,
}

/// A new game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    rules: Option<String>,
    goal: Option<u32>,
    sides: Option<u32>,
    players: Vec<Entrant>,
    /// Text, since a number in JavaScript cannot hold every seed.
    seed: Option<String>,
    #[serde(default)]
    first: First,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entrant {
    strategy: String,
    #[serde(default)]
    name: String,
}

impl RulesRequest {
    pub fn check(self) -> Result<Rules> {
        let variant = self
            .rules
            .as_deref()
            .map_or(Ok(Variant::Classic), str::parse)?;
        Ok(args::rules(variant, self.goal, self.sides)?)
    }
}

impl Setup {
    /// The game's header with the players as they were listed, and which of them starts.
    pub fn check(self) -> Result<(Header, usize)> {
        let Self {
            rules, goal, sides, ..
        } = self;
        let rules = RulesRequest { rules, goal, sides }.check()?;
        // Refuses too few or too many players before any of them is read.
        GameState::new(rules.clone(), self.players.len())?;
        let seed = self
            .seed
            .as_deref()
            .map_or_else(|| Ok(seed::fresh()), parse_seed)?;

        let players = self
            .players
            .iter()
            .map(Entrant::seat)
            .collect::<Result<Vec<_>>>()?;
        let mut header = Header::new(rules, Some(seed), players);
        header.rename(self.players.iter().map(|entrant| &entrant.name))?;
        Ok((header, self.first.seat(seed, self.players.len())))
    }
}

impl Entrant {
    fn seat(&self) -> Result<SeatSpec> {
        Ok(match self.strategy.parse()? {
            SeatSpec::Human(None) => SeatSpec::human(&self.name)?,
            seat => seat,
        })
    }
}

fn parse_seed(text: &str) -> Result<u64> {
    text.trim().parse().map_err(|_| {
        Failure::bad_request(format!(
            "the seed must be a whole number from 0 to {}, not {text:.40}; leave it out for a \
             fresh one",
            u64::MAX
        ))
    })
}
