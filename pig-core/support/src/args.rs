//! The command line: how it is parsed, and the flags for the rules.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, Args, Command, Parser};
use pig_core::external::Loader;
use pig_core::{Result, Rules, StrategySpec, Variant};

use crate::notes::note;
use crate::text::{printable, whole_number};

/// Parses the program's arguments, or says what is wrong with them and exits.
pub fn parse<P: Parser>() -> P {
    P::try_parse().unwrap_or_else(|mut error| {
        // Clap quotes what it refuses as it came, control codes and all.
        for kind in [
            ContextKind::InvalidValue,
            ContextKind::InvalidArg,
            ContextKind::InvalidSubcommand,
        ] {
            if let Some(ContextValue::String(text)) = error.get(kind)
                && printable(text) != *text
            {
                error.insert(kind, ContextValue::String(printable(text)));
                // Its tip would quote them again.
                error.remove(ContextKind::Suggested);
            }
        }
        error.exit()
    })
}

/// A loader that says how each file was read.
pub fn loader() -> Loader {
    Loader::new().with_notes(|text| note(text))
}

/// A loader for players, with the flags `--program-timeout`, `--fill` and `--unconfined`.
pub fn player_loader(
    timeout: Option<Duration>,
    fill: Option<&StrategySpec>,
    is_unconfined: bool,
) -> Loader {
    let loader = timeout.into_iter().fold(loader(), Loader::with_timeout);
    let loader = fill.into_iter().cloned().fold(loader, Loader::with_fill);
    if is_unconfined {
        loader.unconfined()
    } else {
        loader
    }
}

/// The flags that say which game is played.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None, next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Which game to play: a variant, or a CSV file with the weight, result and name of each
    /// outcome
    #[arg(long, global = true, value_name = "RULES", default_value = "classic")]
    #[arg(value_parser = RulesParser)]
    rules: String,

    /// The score that wins [default: 100, or 10 for piglet]
    #[arg(
        long,
        global = true,
        value_name = "POINTS",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = whole_number)]
    goal: Option<u32>,

    /// The number of sides on each die [default: 6, or 2 for piglet]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number)]
    sides: Option<u32>,

    /// The bad faces instead of 1, such as 6 or 1,2, in classic and two-dice
    #[arg(long, global = true, value_name = "FACES", allow_hyphen_values = true)]
    #[arg(value_delimiter = ',', value_parser = whole_number, action = ArgAction::Set)]
    bust: Vec<u32>,

    /// With two dice, a double that scores must be rolled on, unless it wins
    #[arg(long, global = true)]
    must_roll_doubles: bool,
}

impl RulesArgs {
    /// The rules, for which a file may be read.
    pub fn rules(&self) -> Result<Rules> {
        let rules = loader().rules(&self.rules)?;
        let rules = rules.goal(self.goal).sides(self.sides).bust(&self.bust);
        rules.must_roll_doubles(self.must_roll_doubles).build()
    }

    /// The file that the rules are read from, if they are no variant.
    pub fn file(&self) -> Option<&Path> {
        is_file(&self.rules).then(|| Path::new(&self.rules))
    }

    /// Whether the flags name nothing but a die with one side, which can be rolled but suits no game.
    pub fn is_one_sided(&self) -> bool {
        let is_plain = self.file().is_none() && self.bust.is_empty() && !self.must_roll_doubles;
        is_plain && self.sides == Some(1)
    }
}

/// Checks the name of a variant. A file is read only when its rules are needed.
pub fn rules_name(name: &str) -> Result<String> {
    if !is_file(name) {
        Loader::new().rules(name).map(drop)?;
    }
    Ok(name.to_owned())
}

fn is_file(rules: &str) -> bool {
    rules.contains(['.', '/', '\\'])
}

/// Takes a file too, but offers the variants to the help and to completions.
#[derive(Clone)]
struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        rules_name.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let offer = |variant: &Variant| {
            PossibleValue::new(variant.to_string()).help(Rules::new(*variant).description())
        };
        Some(Box::new(Variant::ALL.iter().map(offer)))
    }
}
