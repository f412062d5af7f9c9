//! The flags of every command: the rules, the format, and how strategies are loaded.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use pig_core::external::Loader;
use pig_support::args::{RulesArgs, player_loader};
use pig_support::text::seconds;

use super::Named;
use crate::output::{Format, Setup};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// How the result is printed
    #[arg(long, global = true, default_value = "table", ignore_case = true)]
    pub format: Format,

    /// What a table: strategy plays where it has a gap
    #[arg(long, global = true, value_name = "STRATEGY")]
    fill: Option<Named>,

    /// How long to wait for a strategy's program [default: 20]
    #[arg(long, global = true, value_name = "SECONDS")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    program_timeout: Option<Duration>,

    /// Run java: and python: entries with your own rights, files, network and environment
    #[arg(long, global = true)]
    unconfined: bool,

    #[command(flatten)]
    pub rules: RulesArgs,
}

impl Common {
    /// Reads the rules.
    pub fn setup(&self) -> Result<Setup> {
        Ok(Setup {
            rules: self.rules.rules()?,
            rules_file: self.rules.file().map(Into::into),
            start: Vec::new(),
            fill: self.fill.as_ref().map(|fill| fill.name.clone()),
            sample: None,
        })
    }

    /// The same for a game of `players`, who begin with `start` unless that is empty.
    pub fn setup_from(&self, start: &[u32], players: usize) -> Result<Setup> {
        let (setup, start) = (self.setup()?, start.to_vec());
        if !start.is_empty() {
            setup.rules.check_start(&start, players)?;
        }
        Ok(Setup { start, ..setup })
    }

    pub fn loader(&self) -> Loader {
        let fill = self.fill.as_ref().map(|fill| &fill.spec);
        player_loader(self.program_timeout, fill, self.unconfined)
    }
}
