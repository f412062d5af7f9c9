//! Stopping in mid-game, by Ctrl-C or because the input ended.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// The command that goes on with the game in hand, if it is being recorded.
static RESUME_COMMAND: Mutex<Option<String>> = Mutex::new(None);

/// Makes Ctrl-C and its like stop any programs and leave with a short message.
pub fn install() {
    pig_support::interrupt::install(|| drop(writeln!(io::stderr(), "\n{}", farewell("Stopped."))));
}

pub fn set_resume_command(command: Option<String>) {
    *RESUME_COMMAND
        .lock()
        .unwrap_or_else(PoisonError::into_inner) = command;
}

/// `reason`, and then how to go on if the game was recorded.
pub fn farewell(reason: &str) -> String {
    match &*RESUME_COMMAND
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
    {
        Some(command) => format!("{reason}\nThe game is saved. To go on: {command}"),
        None => reason.to_owned(),
    }
}
