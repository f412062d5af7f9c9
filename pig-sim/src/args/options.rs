//! Flags that several commands share.

use std::num::NonZero;
use std::str::FromStr;
use std::thread;

use clap::{ArgAction, Args};
use pig_core::study::Lab;
use pig_core::{Rules, StrategySpec, seed};
use pig_support::text::whole_number;

use super::values;

/// Games for each pairing, unless the user says otherwise.
pub const GAMES: u64 = 1_000_000;

/// A strategy, and its name as it was typed.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub spec: StrategySpec,
}

impl Named {
    /// How a message about its failure opens.
    pub fn refusal(&self) -> String {
        format!("cannot use {}", self.name)
    }
}

impl FromStr for Named {
    type Err = pig_core::Error;

    fn from_str(text: &str) -> pig_core::Result<Self> {
        let (name, spec) = (text.trim().to_owned(), text.parse()?);
        Ok(Self { name, spec })
    }
}

#[derive(Debug, Args)]
pub struct StartArg {
    /// The scores to start from, one for each player in the order named [default: all 0]
    #[arg(
        long = "start",
        id = "start",
        value_name = "SCORES",
        value_delimiter = ','
    )]
    #[arg(value_parser = whole_number, allow_hyphen_values = true, action = ArgAction::Set)]
    pub scores: Vec<u32>,
}

#[derive(Debug, Args)]
pub struct SeedArg {
    /// Repeat the run that showed this seed [default: a fresh one]
    #[arg(
        long = "seed",
        id = "seed",
        value_name = "N",
        allow_negative_numbers = true
    )]
    given: Option<u64>,
}

impl SeedArg {
    pub fn or_fresh(&self) -> u64 {
        self.given.unwrap_or_else(seed::fresh)
    }
}

#[derive(Debug, Args)]
pub struct SimulationArgs {
    /// Games for each pairing [default: 1000000, but 10000 in sweep watch and contest]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub games: Option<u64>,

    #[command(flatten)]
    pub seed: SeedArg,

    /// The most threads to use; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZero<usize>>,
}

impl SimulationArgs {
    /// `games` is the number to simulate if the flags name none.
    pub fn lab(&self, rules: &Rules, games: u64) -> pig_core::Result<Lab> {
        let lab = Lab::simulated(rules, self.games.unwrap_or(games), self.seed.or_fresh())?;
        Ok(lab.with_threads(self.threads()))
    }

    /// Whether the games or the seed were named.
    pub fn is_given(&self) -> bool {
        self.games.is_some() || self.seed.given.is_some()
    }

    pub fn threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or(cores, |most| cores.min(most.get()))
    }
}

fn threads(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse()
        .map_err(|_| "give a whole number of at least 1")
}

#[derive(Debug, Args)]
pub struct MethodArgs {
    /// Calculate the true answer instead of simulating
    #[arg(long)]
    pub exact: bool,

    #[command(flatten)]
    pub simulation: SimulationArgs,
}

/// For a command that uses one thread, so that a script can give `--threads` to every command.
#[derive(Debug, Args)]
pub struct OneThread {
    #[arg(long, value_name = "N", value_parser = threads, hide = true)]
    threads: Option<NonZero<usize>>,
}

/// For a command that never simulates, so that asking it for `--exact` is no mistake.
#[derive(Debug, Args)]
pub struct AlwaysExact {
    #[arg(long, hide = true)]
    exact: bool,

    #[command(flatten)]
    threads: OneThread,
}
