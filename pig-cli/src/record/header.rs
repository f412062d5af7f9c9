//! The first line of a record.

use std::fmt;
use std::str::FromStr;

use anyhow::{anyhow, bail, ensure};
use pig_core::{Rules, limits};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::seat::{self, SeatError, SeatSpec};

const FORMAT: &str = "pig-record";
const VERSION: u64 = 1;

/// All that is settled before the first roll. It displays as its line, without the newline.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub rules: Rules,
    /// The seed of the dice, unless they were scripted.
    pub seed: Option<u64>,
    /// In playing order.
    pub players: Vec<SeatSpec>,
    /// What each player is called. Written only if `players` does not already say so.
    pub names: Vec<String>,
}

impl Header {
    /// A game of `players`, in this order, under the names that they imply.
    pub fn new(rules: Rules, seed: Option<u64>, players: Vec<SeatSpec>) -> Self {
        Self {
            rules,
            seed,
            names: seat::names(&players),
            players,
        }
    }

    /// Names the seats in order. A blank name leaves its seat's as it is.
    pub fn rename<'a>(
        &mut self,
        given: impl IntoIterator<Item = &'a String>,
    ) -> Result<(), SeatError> {
        for (name, given) in self.names.iter_mut().zip(given) {
            if let Some(given) = seat::clean_name(given)? {
                *name = given;
            }
        }
        Ok(())
    }

    /// The same table, with seat `first` to start. Everyone keeps their name.
    pub fn starting_from(&self, first: usize) -> Self {
        let mut header = self.clone();
        header.players.rotate_left(first);
        header.names.rotate_left(first);
        header
    }

    pub fn has_people(&self) -> bool {
        self.players.iter().any(SeatSpec::is_human)
    }
}

/// A header as it is written, before any check.
#[derive(Deserialize, Serialize)]
struct Line {
    format: String,
    version: u64,
    rules: String,
    goal: u32,
    sides: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    players: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = Line {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: self.rules.variant().to_string(),
            goal: self.rules.goal(),
            sides: self.rules.sides(),
            seed: self.seed,
            players: self.players.iter().map(SeatSpec::to_string).collect(),
            names: (self.names != seat::names(&self.players)).then(|| self.names.clone()),
        };
        f.write_str(&serde_json::to_string(&line).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Header {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        // The version comes first: a newer one may have changed every other key.
        let value: Value = match serde_json::from_str(text) {
            Err(error) if text.contains(FORMAT) => return Err(damaged(&error)),
            parsed => parsed.unwrap_or_default(),
        };
        ensure!(
            value["format"] == FORMAT,
            "this is not the header of a Pig record; give a file that `pig-cli play --record` wrote"
        );
        match value["version"].as_u64() {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => bail!(
                "the record has version {newer}, newer than the version {VERSION} that this \
                 program reads; update pig-cli"
            ),
            _ => bail!(
                "\"version\" is {}, and should be {VERSION}",
                value["version"]
            ),
        }
        let line: Line = serde_json::from_str(text).map_err(|error| damaged(&error))?;
        line.check()
    }
}

fn damaged(error: &serde_json::Error) -> anyhow::Error {
    // serde counts lines within the header, which may not be the file's first.
    let cause = error
        .to_string()
        .replace(" at line 1 column ", " at column ");
    anyhow!("the header is damaged: {cause}")
}

impl Line {
    fn check(self) -> anyhow::Result<Header> {
        let rules = Rules::new(self.rules.parse()?)
            .with_goal(self.goal)?
            .with_sides(self.sides)?;
        let (seats, most) = (self.players.len(), limits::PLAYERS);
        ensure!(
            (1..=most).contains(&seats),
            "\"players\" must list from 1 to {most}, not {seats}"
        );
        let players = self
            .players
            .iter()
            .map(|player| player.parse())
            .collect::<Result<Vec<SeatSpec>, _>>()?;
        let mut header = Header::new(rules, self.seed, players);
        if let Some(given) = self.names {
            ensure!(
                given.len() == seats,
                "\"names\" needs one name for each player"
            );
            header.rename(&given)?;
        }
        Ok(header)
    }
}
