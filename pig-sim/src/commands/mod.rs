//! One module for each command: what it asks, and how its answer is worded.

mod commentary;
mod dice;
mod duel;
mod grade;
mod leaderboard;
mod solo;
mod solve;
mod strategies;
mod sweep;
mod tournament;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use pig_core::study::Lab;

use crate::args::{Cli, Command, Common, GAMES, MethodArgs, Sweep};
use crate::output::{note, on_stdout};
use crate::report;

pub fn run(Cli { command, common }: Cli) -> Result<()> {
    match command {
        Command::FirstAdvantage { strategy, duel } => duel::run(&[strategy], &duel, &common),
        Command::Compare { a, b, duel } => duel::run(&[a, b], &duel, &common),
        Command::Sweep(Sweep::Hold(args)) => sweep::hold(&args, &common),
        Command::Sweep(Sweep::Watch(args)) => sweep::watch(&args, &common),
        Command::Tournament(args) => tournament::run(args, &common),
        Command::Solo { strategy, method } => solo::run(&strategy, &method, &common),
        Command::Dice { rolls, seed, .. } => dice::run(rolls, seed.or_fresh(), &common),
        Command::Solve { out, .. } => solve::run(out, &common),
        Command::Grade { strategy, top, .. } => grade::run(&strategy, top, &common),
        Command::Strategies => strategies::run(&common),
        Command::Report { out, simulation } => {
            let lab = simulation.lab(&common.rules()?, GAMES)?;
            common.format.print(&report::write(&out, &lab)?)
        }
        Command::Completions { shell } => completions(shell),
    }
}

/// Sets up a run as the flags ask. `games` is the number to simulate if they name none.
fn lab(common: &Common, args: &MethodArgs, games: u64) -> Result<Lab> {
    let (rules, simulation) = (common.rules()?, &args.simulation);
    if !args.exact {
        return Ok(simulation.lab(&rules, games)?);
    }
    if simulation.games.is_some() || simulation.seed.given.is_some() {
        note("an exact answer rolls no dice, so --games and --seed have no effect");
    }
    Ok(Lab::exact(&rules)?.with_threads(simulation.threads()))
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
