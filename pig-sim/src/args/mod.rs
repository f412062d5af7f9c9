//! The command line.

mod commands;
mod common;
mod options;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

pub use self::commands::*;
pub use self::common::Common;
use self::options::{AlwaysExact, OneThread, StartArg};
pub use self::options::{GAMES, MethodArgs, Named, SeedArg, SimulationArgs};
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

    /// Which entry in a folder of submissions is best?
    #[command(after_help = "\
Examples:
  pig-sim contest submissions --against hold:25
  pig-sim contest submissions --entry MyPlayer --format csv")]
    Contest(ContestArgs),

    /// Who wins at one table of 2 to 10?
    #[command(after_help = "\
Examples:
  pig-sim race hold:20 hold:25 keep-pace
  pig-sim race nash strategic strategic --exact
  pig-sim race hold hold hold --first listed --start 0,3,6")]
    Race(RaceArgs),

    /// Which head start is fairest?
    #[command(after_help = "\
Examples:
  pig-sim handicap                     what makes up for going second
  pig-sim handicap hold:10 strategic   what evens two players")]
    Handicap {
        /// A strategy; alone, it plays itself and always goes first
        #[arg(default_value = "strategic")]
        a: Named,

        /// Its opponent; each then goes first in half the games
        b: Option<Named>,

        #[command(flatten)]
        _calculation: AlwaysExact,
    },

    /// How many points does one turn bank?
    #[command(after_help = "\
Examples:
  pig-sim turn hold:20
  pig-sim turn strategic --start 30,55   with 30 against an opponent's 55")]
    Turn {
        /// The strategy that takes the turn
        #[arg(default_value = "hold:20")]
        strategy: Named,

        #[command(flatten)]
        start: StartArg,

        #[command(flatten)]
        _calculation: AlwaysExact,
    },

    /// How many turns does a strategy need alone, and how many points do they bank?
    #[command(after_help = "\
Examples:
  pig-sim solo fastest --rules two-dice
  pig-sim solo hold:20 hold:25 fastest
  pig-sim solo hold:20 --within 10 --exact")]
    Solo(SoloArgs),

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
    #[command(after_help = "\
Examples:
  pig-sim solve --out best-play.csv
  pig-sim solve --players 3")]
    Solve(SolveArgs),

    /// How far is a strategy from best play, how far can it be exploited, and which decisions cost most?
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

        /// Replace any files in the folder that have the names of the report's
        #[arg(long)]
        force: bool,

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
