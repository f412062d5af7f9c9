//! What a request asks for, and the checks on it.

use pig_core::session::{First, Lineup, SeatSpec};
use pig_core::{GameState, Rules, StrategySpec, Variant, seed};
use serde::Deserialize;

use super::failure::{Failure, Result};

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
    first: Option<String>,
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
        Ok(Rules::builder()
            .variant(variant)
            .goal(self.goal)
            .sides(self.sides)
            .build()?)
    }
}

impl Setup {
    /// The players as they were listed, and how the starter is chosen.
    pub fn check(self) -> Result<(Lineup, First)> {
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
        let names = self.players.iter().map(|entrant| &entrant.name);
        let lineup = Lineup::new(rules, players)?.with_seed(seed);
        let first = self.first.as_deref().unwrap_or("random").parse()?;
        Ok((lineup.with_names(names)?, first))
    }
}

impl Entrant {
    fn seat(&self) -> Result<SeatSpec> {
        match self.strategy.parse::<SeatSpec>() {
            Ok(seat) if seat.is_human() && seat.name().is_none() => {
                Ok(SeatSpec::human(&self.name)?)
            }
            // The hint about `human:NAME` is for the command line.
            Err(_) if !self.strategy.contains(':') => {
                Ok(self.strategy.parse::<StrategySpec>()?.into())
            }
            seat => Ok(seat?),
        }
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
