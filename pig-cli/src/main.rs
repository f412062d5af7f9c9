//! The `pig-cli` program: play Pig, and get better at it.

mod args;
mod cli;
mod commands;
mod exit;
#[cfg(feature = "gui")]
mod gui;
mod interrupt;
mod note;
mod record_file;
mod shell;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    interrupt::install();
    let result = cli::Cli::from_arguments().run();
    pig_core::interrupt::yield_to_handler();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => exit::report(&error),
    }
}
