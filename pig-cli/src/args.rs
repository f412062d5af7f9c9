//! Flags that several commands share.

use std::fmt::Display;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use pig_core::external::Loader;
use pig_core::text::{seconds, whole_number};
use pig_core::{Rules, Variant};

use crate::exit::BadArgument;

/// Which game is played.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Which game to play
    #[arg(long = "rules", value_name = "RULES", default_value = "classic")]
    #[arg(value_parser = variant_parser(), ignore_case = true)]
    variant: Variant,

    /// The score that wins [default: 100, or 10 for piglet]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    goal: Option<u32>,

    /// The number of sides on each die [default: 6, or 2 for piglet]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    sides: Option<u32>,
}

impl RulesArgs {
    pub fn rules(&self) -> pig_core::Result<Rules> {
        rules(self.variant, self.goal, self.sides)
    }
}

/// The same flags for a command that takes its rules from a record, where they can only agree.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules, which come from the record")]
pub struct RecordedRules {
    /// Refuse a record of any other game
    #[arg(long = "rules", value_name = "RULES", value_parser = variant_parser())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    variant: Option<Variant>,

    /// Refuse a record with any other goal
    #[arg(long, value_name = "POINTS", value_parser = whole_number)]
    goal: Option<u32>,

    /// Refuse a record whose dice have any other number of sides
    #[arg(long, value_name = "N", value_parser = whole_number)]
    sides: Option<u32>,
}

impl RecordedRules {
    pub fn check(&self, recorded: &Rules) -> Result<(), BadArgument> {
        agree("rules", self.variant, recorded.variant())?;
        agree("goal", self.goal, recorded.goal())?;
        agree("sides", self.sides, recorded.sides())
    }
}

fn agree<T: PartialEq + Display>(
    flag: &str,
    given: Option<T>,
    recorded: T,
) -> Result<(), BadArgument> {
    match given {
        Some(given) if given != recorded => Err(BadArgument(format!(
            "--{flag} is {given}, but the record has {recorded}; leave the flag out"
        ))),
        _ => Ok(()),
    }
}

/// A variant's rules, with its own goal and sides unless others are given.
pub fn rules(variant: Variant, goal: Option<u32>, sides: Option<u32>) -> pig_core::Result<Rules> {
    let mut rules = Rules::new(variant);
    if let Some(goal) = goal {
        rules = rules.with_goal(goal)?;
    }
    if let Some(sides) = sides {
        rules = rules.with_sides(sides)?;
    }
    Ok(rules)
}

fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    let values = Variant::ALL
        .iter()
        .map(|v| PossibleValue::new(v.name()).help(v.description()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Variant>())
}

/// How `exec:` players are run.
#[derive(Clone, Debug, Default, Args)]
pub struct ProgramArgs {
    /// How long each start of an exec: program may take
    #[arg(long = "program-timeout", value_name = "SECONDS", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    #[arg(default_value = Loader::DEFAULT_TIMEOUT.as_secs().to_string())]
    pub timeout: Option<Duration>,
}

impl ProgramArgs {
    pub fn loader(&self) -> Loader {
        Loader::new().with_timeout(self.timeout.unwrap_or(Loader::DEFAULT_TIMEOUT))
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
