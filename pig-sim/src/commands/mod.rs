//! One module for each command: what it asks, and how its answer is worded.

mod commentary;
mod dice;
mod duel;
mod grade;
mod handicap;
mod leaderboard;
mod race;
mod solo;
mod solve;
mod strategies;
mod sweep;
mod tournament;
mod turn;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use pig_core::study::Lab;

use crate::args::{Cli, Command, MethodArgs, Sweep};
use crate::output::{Setup, inform, on_stdout};
use crate::report;

const NO_DICE: &str = "an exact answer rolls no dice, so --games and --seed have no effect";

pub fn run(Cli { command, common }: Cli) -> Result<()> {
    match command {
        Command::FirstAdvantage { strategy, duel } => duel::run(&[strategy], &duel, &common),
        Command::Compare { a, b, duel } => duel::run(&[a, b], &duel, &common),
        Command::Sweep(Sweep::Hold(args)) => sweep::hold(&args, &common),
        Command::Sweep(Sweep::Watch(args)) => sweep::watch(&args, &common),
        Command::Tournament(args) => tournament::run(&args, &common),
        Command::Contest(args) => tournament::contest(&args, &common),
        Command::Race(args) => race::run(&args, &common),
        Command::Handicap { a, b, .. } => handicap::run(&a, b.as_ref(), &common),
        Command::Turn {
            strategy, start, ..
        } => turn::run(&strategy, &start.scores, &common),
        Command::Solo(args) => solo::run(&args, &common),
        Command::Dice { rolls, seed, .. } => dice::run(rolls, seed.or_fresh(), &common),
        Command::Solve(args) => solve::run(args, &common),
        Command::Grade { strategy, top, .. } => grade::run(&strategy, top, &common),
        Command::Strategies => strategies::run(&common),
        Command::Report {
            out,
            force,
            simulation,
        } => report::write(&out, force, &simulation, &common),
        Command::Completions { shell } => completions(shell),
    }
}

/// Sets up a run as the flags ask. `games` is the number to simulate if they name none.
fn lab(setup: &Setup, args: &MethodArgs, games: u64) -> Result<Lab> {
    let simulation = &args.simulation;
    if args.exact && simulation.is_given() {
        inform(NO_DICE);
    }
    let lab = match args.exact {
        true => Lab::exact(&setup.rules)?.with_threads(simulation.threads()),
        false => simulation.lab(&setup.rules, games)?,
    };
    Ok(lab.with_start(&setup.start)?)
}

fn completions(shell: Shell) -> Result<()> {
    // Given standard output itself, `generate` would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Cli::command(),
        env!("CARGO_BIN_NAME"),
        &mut script,
    );
    io::stdout().write_all(&script).map_err(on_stdout)
}
