//! Compares strategies for the dice game Pig, by simulation or exactly.

mod args;
mod commands;
mod entrants;
mod exit;
mod interrupt;
mod output;
mod report;

fn main() {
    let cli = args::Cli::from_arguments();
    interrupt::install();
    if let Err(error) = commands::run(cli) {
        exit::with_error(&error);
    }
}
