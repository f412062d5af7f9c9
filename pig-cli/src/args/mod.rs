//! Flags that several commands share.

mod recorded;

use std::time::Duration;

use clap::{Args, ValueEnum};
use pig_core::StrategySpec;
use pig_core::external::Loader;
pub use pig_support::args::RulesArgs;
use pig_support::args::player_loader;
use pig_support::text::{seconds, whole_number};

pub use self::recorded::RecordedRules;

/// How the players that are tables and programs are loaded.
#[derive(Clone, Debug, Default, Args)]
pub struct ProgramArgs {
    /// How long a program may keep the game waiting
    #[arg(long = "program-timeout", value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    #[arg(default_value = "20")]
    pub timeout: Option<Duration>,

    /// Play this strategy wherever a table has a gap
    #[arg(long, value_name = "STRATEGY")]
    pub fill: Option<StrategySpec>,

    /// Run java: and python: entries with your own rights, files, network and environment
    #[arg(long)]
    pub unconfined: bool,
}

impl ProgramArgs {
    pub fn loader(&self) -> Loader {
        player_loader(self.timeout, self.fill.as_ref(), self.unconfined)
    }
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct StartArgs {
    /// The scores to start from, such as 20,0: one for each player, in the order named
    #[arg(long, value_name = "SCORES", allow_hyphen_values = true)]
    #[arg(value_delimiter = ',', value_parser = whole_number)]
    start: Option<Vec<u32>>,
}

impl StartArgs {
    pub fn scores(&self) -> Option<&[u32]> {
        self.start.as_deref()
    }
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
