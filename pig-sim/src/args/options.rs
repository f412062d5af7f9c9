//! Flags that several commands share.

use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pig_core::external::Loader;
use pig_core::study::Lab;
use pig_core::text::{seconds, whole_number};
use pig_core::{Die, Rules, StrategySpec, Variant, seed};

use super::values;
use crate::output::Format;

/// Games for each pairing, unless the user says otherwise.
pub const GAMES: u64 = 1_000_000;

/// A strategy, and its name as it was typed.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub spec: StrategySpec,
}

impl FromStr for Named {
    type Err = pig_core::Error;

    fn from_str(text: &str) -> pig_core::Result<Self> {
        let (name, spec) = (text.trim().to_owned(), text.parse()?);
        Ok(Self { name, spec })
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// Which game is played
    #[arg(long, global = true, default_value = "classic", ignore_case = true)]
    #[arg(value_parser = variants())]
    rules: Variant,

    /// The score that wins [default: 100, or 10 for piglet]
    #[arg(long, global = true, value_name = "POINTS")]
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    goal: Option<u32>,

    /// The number of sides on each die [default: 6, or 2 for piglet]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    sides: Option<u32>,

    /// How the result is printed
    #[arg(long, global = true, default_value = "table", ignore_case = true)]
    pub format: Format,

    #[arg(
        long,
        global = true,
        value_name = "SECONDS",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = seconds, help = timeout_help())]
    program_timeout: Option<Duration>,
}

impl Common {
    pub fn rules(&self) -> pig_core::Result<Rules> {
        let usual = Rules::new(self.rules);
        let goal = self.goal.unwrap_or(usual.goal());
        let sides = self.sides.unwrap_or(usual.sides());
        usual.with_goal(goal)?.with_sides(sides)
    }

    /// One die of these rules. Alone, a die may also have a single side.
    pub fn die(&self) -> pig_core::Result<Die> {
        match self.sides {
            Some(1) => Die::new(1),
            _ => Die::new(self.rules()?.sides()),
        }
    }

    pub fn loader(&self) -> Loader {
        Loader::new().with_timeout(self.program_timeout.unwrap_or(Loader::DEFAULT_TIMEOUT))
    }
}

fn variants() -> impl TypedValueParser<Value = Variant> {
    let names = Variant::ALL
        .iter()
        .map(|variant| PossibleValue::new(variant.name()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Variant>())
}

fn timeout_help() -> String {
    let default = Loader::DEFAULT_TIMEOUT.as_secs();
    format!("How long to wait for an exec: program [default: {default}]")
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
    pub given: Option<u64>,
}

impl SeedArg {
    pub fn or_fresh(&self) -> u64 {
        self.given.unwrap_or_else(seed::fresh)
    }
}

#[derive(Debug, Args)]
pub struct SimulationArgs {
    /// Games for each pairing [default: 1000000, but 10000 in sweep watch]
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

    pub fn threads(&self) -> usize {
        self.threads.map_or(usize::MAX, NonZero::get)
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
