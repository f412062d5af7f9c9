//! The `pig-cli` program: play Pig, and get better at it.

mod args;
mod cli;
mod commands;
#[cfg(feature = "gui")]
mod gui;
mod interrupt;
mod note;
mod record_file;
mod shell;
mod terminal;

use std::io::{self, ErrorKind};

use pig_support::{args::parse, exit};

fn main() {
    interrupt::install();
    match parse::<cli::Cli>().run() {
        Err(error) if !error.chain().any(is_closed_pipe) => exit::with_error(&error),
        _ => pig_support::interrupt::yield_to_handler(),
    }
}

/// Whoever read the game has gone, which is no failure.
fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
