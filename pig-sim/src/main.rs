//! Compares strategies for the dice game Pig, by simulation or exactly.

mod args;
mod commands;
mod exit;
mod experiments;
mod interrupt;
mod output;
mod report;

use clap::Parser;

fn main() {
    let cli = args::Cli::parse();
    interrupt::install();
    if let Err(error) = commands::run(cli) {
        exit::with_error(&error);
    }
}
