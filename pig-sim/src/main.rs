//! Compares strategies for the dice game Pig, by simulation or exactly.

mod args;
mod commands;
mod entrants;
mod exit;
mod output;
mod report;

fn main() {
    let cli = args::Cli::from_arguments();
    pig_core::interrupt::install(exit::interrupted);
    if let Err(error) = commands::run(cli) {
        exit::with_error(&error);
    }
}
