//! The flags of every command: the rules, the format, and how strategies are loaded.

use std::ffi::OsStr;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, Args, Command};
use pig_core::Variant;
use pig_core::external::{Loader, RulesSpec};
use pig_core::text::{seconds, whole_number};

use super::Named;
use crate::output::{Format, Setup, note};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// Which game is played: a variant, or a CSV file with the columns weight and result
    #[arg(long, global = true, default_value = "classic", value_parser = RulesParser)]
    rules: RulesSpec,

    /// The score that wins [default: 100, or 10 for piglet]
    #[arg(long, global = true, value_name = "POINTS")]
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    goal: Option<u32>,

    /// The number of sides on each die [default: 6, or 2 for piglet]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    sides: Option<u32>,

    /// The bad faces instead of 1, such as 6 or 1,2
    #[arg(long, global = true, value_name = "FACES", value_delimiter = ',')]
    #[arg(value_parser = whole_number, allow_hyphen_values = true, action = ArgAction::Set)]
    bust: Vec<u32>,

    /// With two dice, a double that scores must be rolled on, unless it wins
    #[arg(long, global = true)]
    must_roll_doubles: bool,

    /// How the result is printed
    #[arg(long, global = true, default_value = "table", ignore_case = true)]
    pub format: Format,

    /// What a table: strategy plays where it has a gap
    #[arg(long, global = true, value_name = "STRATEGY")]
    fill: Option<Named>,

    #[arg(long, global = true, value_name = "SECONDS")]
    #[arg(value_parser = seconds, allow_negative_numbers = true, help = timeout_help())]
    program_timeout: Option<Duration>,
}

impl Common {
    /// Reads the rules.
    pub fn setup(&self) -> Result<Setup> {
        let rules = self.loader().rules(&self.rules)?;
        let rules = rules.goal(self.goal).sides(self.sides).bust(&self.bust);
        Ok(Setup {
            rules: rules.must_roll_doubles(self.must_roll_doubles).build()?,
            rules_file: match &self.rules {
                RulesSpec::File(path) => Some(path.clone()),
                _ => None,
            },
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

    /// Whether the flags name nothing but a die with one side, which can be rolled but suits no game.
    pub fn is_one_sided(&self) -> bool {
        let has_dice = matches!(self.rules, RulesSpec::Variant(_));
        self.sides == Some(1) && has_dice && self.bust.is_empty() && !self.must_roll_doubles
    }

    pub fn loader(&self) -> Loader {
        let timeout = self.program_timeout.unwrap_or(Loader::DEFAULT_TIMEOUT);
        let loader = Loader::new().with_timeout(timeout).with_notes(note);
        match &self.fill {
            Some(fill) => loader.with_fill(fill.spec.clone()),
            None => loader,
        }
    }
}

/// Takes a variant or a file, and offers the variants in help and completions.
#[derive(Clone)]
struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = RulesSpec;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<RulesSpec, clap::Error> {
        str::parse::<RulesSpec>.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Variant::ALL.iter().map(|variant| variant.name().into()),
        ))
    }
}

fn timeout_help() -> String {
    let default = Loader::DEFAULT_TIMEOUT.as_secs();
    format!("How long to wait for a strategy's program [default: {default}]")
}
