//! Flags that several commands share.

mod recorded;
mod rules;

use std::time::Duration;

use clap::{Args, ValueEnum};
use pig_core::StrategySpec;
use pig_core::external::Loader;
use pig_core::text::seconds;

pub use self::recorded::RecordedRules;
pub use self::rules::{RulesArgs, StartArgs};
use crate::note::note;

/// How the players that are tables and programs are loaded.
#[derive(Clone, Debug, Default, Args)]
pub struct ProgramArgs {
    /// How long a program may keep the game waiting
    #[arg(long = "program-timeout", value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    #[arg(default_value = Loader::DEFAULT_TIMEOUT.as_secs().to_string())]
    pub timeout: Option<Duration>,

    /// Play this strategy wherever a table has a gap
    #[arg(long, value_name = "STRATEGY")]
    pub fill: Option<StrategySpec>,
}

impl ProgramArgs {
    pub fn loader(&self) -> Loader {
        let loader = loader().with_timeout(self.timeout.unwrap_or(Loader::DEFAULT_TIMEOUT));
        match &self.fill {
            Some(fill) => loader.with_fill(fill.clone()),
            None => loader,
        }
    }
}

/// A loader that says how each file was read.
fn loader() -> Loader {
    Loader::new().with_notes(|text| note(text))
}

/// How a result is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One object on a line, for programs
    Json,
}
