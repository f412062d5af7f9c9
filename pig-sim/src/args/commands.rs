//! The arguments of the commands that have many.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use pig_support::text::whole_number;
use serde::Serialize;

use super::options::{AlwaysExact, MethodArgs, Named, StartArg};
use super::values::Values;

#[derive(Debug, Args)]
pub struct DuelArgs {
    /// Show every roll of the games that are counted
    #[arg(short, long, conflicts_with = "exact")]
    pub verbose: bool,

    #[command(flatten)]
    pub start: StartArg,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Subcommand)]
pub enum Sweep {
    /// Which hold value is best?
    #[command(after_help = "\
Examples:
  pig-sim sweep hold --sides 8 --exact
  pig-sim sweep hold --against four-turns")]
    Hold(SweepHoldArgs),

    /// Which three values are best for watch:CLOSE,BASE,DIVISOR?
    #[command(after_help = "\
VALUES is a number, a range or a list. Any that you leave out are chosen to suit the rules, and are
5-50 in classic.

Examples:
  pig-sim sweep watch --exact
  pig-sim sweep watch --close 20-30 --base 18-24 --divisor 4,6,8")]
    Watch(SweepWatchArgs),
}

#[derive(Debug, Args)]
pub struct SweepHoldArgs {
    /// The hold values to try: a range, or a list such as 20,25,30-35 [default: those that matter
    /// under the rules, which is 15-35 in classic]
    #[arg(long)]
    pub values: Option<Values>,

    /// Rank by the result against this strategy, not by the worst against each other
    #[arg(long, value_name = "STRATEGY")]
    pub against: Option<Named>,

    #[command(flatten)]
    pub top: Top,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Args)]
pub struct SweepWatchArgs {
    /// How near the goal either score must be for it to roll all the way
    #[arg(long, value_name = "VALUES")]
    pub close: Option<Values>,

    /// Where it holds when the scores are level
    #[arg(long, value_name = "VALUES")]
    pub base: Option<Values>,

    /// How many points behind raise the hold value by one
    #[arg(long, value_name = "VALUES")]
    pub divisor: Option<Values>,

    /// The opponent of every candidate
    #[arg(long, value_name = "STRATEGY", default_value = "hold:25")]
    pub against: Named,

    #[command(flatten)]
    pub top: Top,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Args)]
pub struct TournamentArgs {
    /// The strategies that play each other
    #[arg(value_name = "STRATEGY")]
    #[arg(default_values = ["hold:25", "four-turns", "watch", "strategic"])]
    pub strategies: Vec<Named>,

    /// Read the entries from a CSV file with the columns name and strategy; exact where it can
    /// be, unless --games is given
    #[arg(long, value_name = "FILE", conflicts_with = "strategies")]
    pub roster: Option<PathBuf>,

    /// Rank by the result against this strategy alone, not by the mean result
    #[arg(long, value_name = "STRATEGY")]
    pub against: Option<Named>,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Args)]
pub struct ContestArgs {
    /// The submissions: a subfolder, or a .java, .py or .csv file, for each entrant
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,

    /// What the entry in each subfolder is called, without its ending
    #[arg(long, value_name = "NAME", default_value = "StrategicPlayer")]
    pub entry: String,

    /// Rank by the result against this strategy alone, not by the mean result
    #[arg(long, value_name = "STRATEGY")]
    pub against: Option<Named>,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Args)]
pub struct RaceArgs {
    /// The 2 to 10 players, in the order that they sit
    #[arg(value_name = "STRATEGY", required = true)]
    pub strategies: Vec<Named>,

    /// Who starts the games
    #[arg(long, default_value = "rotating", ignore_case = true)]
    pub first: Starter,

    #[command(flatten)]
    pub start: StartArg,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Clone, Copy, Debug, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    /// Each player in turn
    Rotating,
    /// The first one named
    Listed,
}

#[derive(Debug, Args)]
pub struct SoloArgs {
    /// The strategy that plays alone, or several to rank
    #[arg(value_name = "STRATEGY", default_value = "fastest")]
    pub strategies: Vec<Named>,

    /// Also give the chance of finishing within this many turns
    #[arg(long, value_name = "TURNS", value_parser = whole_number, allow_negative_numbers = true)]
    pub within: Option<u32>,

    #[command(flatten)]
    pub start: StartArg,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// How many play: 2, or 3 for the equilibrium of nash
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    pub players: u32,

    /// Write the best action in every situation of two players to this CSV file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long, requires = "out")]
    pub force: bool,

    /// Also write the rows with a turn total of 0, which have the chance before the opening roll
    #[arg(long, requires = "out")]
    pub all_states: bool,

    #[command(flatten)]
    pub start: StartArg,

    #[command(flatten)]
    _calculation: AlwaysExact,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct Top {
    /// How many rows to show; 0 for all
    #[arg(
        long,
        value_name = "N",
        default_value_t = 10,
        allow_negative_numbers = true
    )]
    top: usize,
}

impl Top {
    pub fn rows(self) -> usize {
        if self.top == 0 { usize::MAX } else { self.top }
    }
}
