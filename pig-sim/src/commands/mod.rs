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
use std::num::NonZero;
use std::thread;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use pig_core::Rules;

use crate::args::{Cli, Command, MethodArgs, SimulationArgs, Sweep};
use crate::experiments::{GAMES, Lab};
use crate::output::note;
use crate::report;

pub fn run(Cli { command, common }: Cli) -> Result<()> {
    match command {
        Command::FirstAdvantage { strategy, duel } => {
            duel::first_advantage(&strategy, &duel, &common)
        }
        Command::Compare { a, b, duel } => duel::compare(&a, &b, &duel, &common),
        Command::Sweep(Sweep::Hold(args)) => sweep::hold(&args, &common),
        Command::Sweep(Sweep::Watch(args)) => sweep::watch(&args, &common),
        Command::Tournament(args) => tournament::run(args, &common),
        Command::Solo { strategy, method } => solo::run(&strategy, &method, &common),
        Command::Dice { rolls, seed, .. } => dice::run(rolls, seed.or_fresh(), &common),
        Command::Solve { out, .. } => solve::run(out, &common),
        Command::Grade { strategy, top, .. } => grade::run(&strategy, top, &common),
        Command::Strategies => strategies::run(&common),
        Command::Report { out, simulation } => {
            let (games, seed) = start_simulating(&simulation, GAMES)?;
            common
                .format
                .print(&report::write(&out, common.rules()?, games, seed)?)
        }
        Command::Completions { shell } => completions(shell),
    }
}

/// Sets up a run as the flags ask. `games` is the number to simulate if they name none.
fn lab(rules: Rules, args: &MethodArgs, games: u64) -> Result<Lab> {
    let simulation = &args.simulation;
    let (games, seed) = start_simulating(simulation, games)?;
    if !args.exact {
        return Ok(Lab::simulated(rules, games, seed));
    }
    if simulation.games.is_some() || simulation.seed.given.is_some() {
        note("an exact answer rolls no dice, so --games and --seed have no effect");
    }
    Ok(Lab::exact(rules)?)
}

/// Starts the threads, and settles the number of games and the seed.
fn start_simulating(args: &SimulationArgs, games: u64) -> Result<(u64, u64)> {
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let threads = args.threads.map_or(cores, |threads| threads.min(cores));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get());
    pool.build_global()
        .context("cannot start the threads; try --threads 1")?;
    Ok((args.games.unwrap_or(games), args.seed.or_fresh()))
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
    Ok(io::stdout().write_all(&script)?)
}
