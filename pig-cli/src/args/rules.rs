//! The flags that say which game is played.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};
use pig_core::external::RulesSpec;
use pig_core::text::whole_number;
use pig_core::{Result, Rules, Variant};

use super::loader;

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Which game to play: a variant, or a CSV file with the weight, result and name of each
    /// outcome
    #[arg(long, value_name = "RULES", default_value = "classic", value_parser = RulesParser)]
    rules: RulesSpec,

    /// The score that wins [default: 100, or 10 for piglet]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    goal: Option<u32>,

    /// The number of sides on each die [default: 6, or 2 for piglet]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    sides: Option<u32>,

    /// The bad faces instead of 1, such as 6 or 1,2, in classic and two-dice
    #[arg(long, value_name = "FACES", allow_hyphen_values = true)]
    #[arg(value_delimiter = ',', value_parser = whole_number)]
    bust: Vec<u32>,

    /// With two dice, a double that scores must be rolled on
    #[arg(long)]
    must_roll_doubles: bool,
}

impl RulesArgs {
    /// The rules, for which a file may be read.
    pub fn rules(&self) -> Result<Rules> {
        let rules = loader().rules(&self.rules)?;
        let rules = rules.goal(self.goal).sides(self.sides).bust(&self.bust);
        rules.must_roll_doubles(self.must_roll_doubles).build()
    }
}

/// Takes a file too, but offers the variants to the help and to completions.
#[derive(Clone)]
struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = RulesSpec;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<RulesSpec, clap::Error> {
        str::parse::<RulesSpec>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let offer =
            |variant: &Variant| PossibleValue::new(variant.name()).help(variant.description());
        Some(Box::new(Variant::ALL.iter().map(offer)))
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
