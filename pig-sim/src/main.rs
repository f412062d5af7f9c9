//! Compares strategies for the dice game Pig, by simulation or exactly.

mod args;
mod commands;
mod entrants;
mod output;
mod report;

use pig_support::notes::inform;
use pig_support::{exit, interrupt, progress};

fn main() {
    let cli = pig_support::args::parse();
    interrupt::install(|| {
        output::file::discard_draft();
        progress::hide();
        inform("interrupted");
    });
    if let Err(error) = commands::run(cli) {
        exit::with_error(&error);
    }
}
