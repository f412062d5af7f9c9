//! The command line.

mod options;
mod values;

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use pig_core::text::printable;

use self::options::{AlwaysExact, OneThread};
pub use self::options::{Common, GAMES, MethodArgs, Named, SeedArg, SimulationArgs};
pub use self::values::Values;

/// Compare strategies for the dice game Pig, by simulation or exactly.
#[derive(Debug, Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  pig-sim tournament                           rank four well-known strategies
  pig-sim compare four-turns hold:25 --exact   calculate instead of simulating
  pig-sim report --out findings                write everything up, with charts"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    #[command(flatten)]
    pub common: Common,
}

impl Cli {
    /// Parses the program's arguments, or says what is wrong with them and exits.
    pub fn from_arguments() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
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
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// How often does the first player win when a strategy plays itself?
    #[command(after_help = "\
Examples:
  pig-sim first-advantage
  pig-sim first-advantage strategic --exact")]
    FirstAdvantage {
        /// The strategy in both seats
        #[arg(default_value = "hold:20")]
        strategy: Named,

        #[command(flatten)]
        duel: DuelArgs,
    },

    /// How often does A beat B, each going first in half the games?
    #[command(after_help = "\
Examples:
  pig-sim compare four-turns hold:25 --exact
  pig-sim compare hold:20 'when:turn < 25' --games 4 --verbose")]
    Compare {
        /// The strategy whose results are shown
        a: Named,

        /// Its opponent
        b: Named,

        #[command(flatten)]
        duel: DuelArgs,
    },

    /// Which values are best for a strategy?
    #[command(
        subcommand,
        after_help = "\
Examples:
  pig-sim sweep hold
  pig-sim sweep watch --exact"
    )]
    Sweep(Sweep),

    /// Which strategy is best?
    #[command(after_help = "\
Examples:
  pig-sim tournament hold:20 keep-pace strategic
  pig-sim tournament --roster class.csv --against hold:20")]
    Tournament(TournamentArgs),

    /// How many turns does a strategy need alone, and what do its turns bring?
    #[command(after_help = "Example:\n  pig-sim solo fastest --rules two-dice")]
    Solo {
        /// The strategy that plays alone
        #[arg(default_value = "fastest")]
        strategy: Named,

        #[command(flatten)]
        method: MethodArgs,
    },

    /// Is the die fair?
    #[command(after_help = "Example:\n  pig-sim dice --rolls 60000 --sides 20")]
    Dice {
        /// How many times to roll one die
        #[arg(long, value_name = "N", default_value = "1000000", value_parser = values::count)]
        #[arg(allow_negative_numbers = true)]
        rolls: u64,

        #[command(flatten)]
        seed: SeedArg,

        #[command(flatten)]
        _threads: OneThread,
    },

    /// What is the first player's chance under best play?
    #[command(after_help = "Example:\n  pig-sim solve --out best-play.csv")]
    Solve {
        /// Write the best action in every situation to this CSV file
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,

        #[command(flatten)]
        _calculation: AlwaysExact,
    },

    /// How far is a strategy from best play, and which of its decisions cost most?
    #[command(after_help = "Example:\n  pig-sim grade keep-pace --top 5")]
    Grade {
        /// The strategy to grade
        strategy: Named,

        #[command(flatten)]
        top: Top,

        #[command(flatten)]
        _calculation: AlwaysExact,
    },

    /// Which strategies are there?
    #[command(after_help = "Example:\n  pig-sim strategies")]
    Strategies,

    /// Answer all the standard questions in a write-up with charts
    #[command(after_help = "Example:\n  pig-sim report --out findings --seed 1")]
    Report {
        /// The folder for README.md and its charts; made if it is missing
        #[arg(long, value_name = "DIR")]
        out: PathBuf,

        #[command(flatten)]
        simulation: SimulationArgs,
    },

    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(pig-sim completions bash)")]
    Completions {
        /// Your shell
        shell: Shell,
    },
}

#[derive(Debug, Args)]
pub struct DuelArgs {
    /// Show every roll of the games that are counted
    #[arg(short, long, conflicts_with = "exact")]
    pub verbose: bool,

    #[command(flatten)]
    pub method: MethodArgs,
}

#[derive(Debug, Subcommand)]
pub enum Sweep {
    /// Which hold value is best?
    #[command(after_help = "\
Examples:
  pig-sim sweep hold --values 1-100 --exact
  pig-sim sweep hold --against four-turns")]
    Hold(SweepHoldArgs),

    /// Which three values are best for watch:CLOSE,BASE,DIVISOR?
    #[command(after_help = "\
Examples:
  pig-sim sweep watch --exact
  pig-sim sweep watch --close 20-30 --base 18-24 --divisor 4,6,8")]
    Watch(SweepWatchArgs),
}

#[derive(Debug, Args)]
pub struct SweepHoldArgs {
    /// The hold values to try: a range, or a list such as 20,25,30-35
    #[arg(long, default_value = "15-35")]
    pub values: Values,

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
    #[arg(long, value_name = "VALUES", default_value = "5-50")]
    pub close: Values,

    /// Where it holds when the scores are level
    #[arg(long, value_name = "VALUES", default_value = "5-50")]
    pub base: Values,

    /// How many points behind raise the hold value by one
    #[arg(long, value_name = "VALUES", default_value = "5-50")]
    pub divisor: Values,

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

    /// Read the entries from a CSV file with the columns name and strategy; exact unless
    /// --games is given
    #[arg(long, value_name = "FILE", conflicts_with = "strategies")]
    pub roster: Option<PathBuf>,

    /// Rank by the result against this strategy alone, not by the mean result
    #[arg(long, value_name = "STRATEGY")]
    pub against: Option<Named>,

    #[command(flatten)]
    pub method: MethodArgs,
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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        fn check(command: &clap::Command) {
            let help = command
                .get_after_help()
                .map(ToString::to_string)
                .unwrap_or_default();
            let examples: Vec<_> = help
                .lines()
                .filter_map(|l| l.split_once("pig-sim "))
                .collect();
            assert!(
                !examples.is_empty(),
                "{} has no example",
                command.get_name()
            );
            for (_, example) in examples {
                let example = example.split("  ").next().unwrap().trim_end_matches(')');
                let example = example.replace(" < ", "<").replace('\'', "");
                Cli::try_parse_from(["pig-sim"].into_iter().chain(example.split(' '))).unwrap();
            }
            command.get_subcommands().for_each(check);
        }
        Cli::command().debug_assert();
        check(&Cli::command());
    }
}
