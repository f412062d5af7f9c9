//! The `pig-cli` program: play Pig, and get better at it.

mod args;
mod cli;
mod exit;
mod record;
mod seat;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => exit::report(&error),
    }
}
