//! Stopping in mid-game, by Ctrl-C or because the input ended.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

/// What shells report for a program that Ctrl-C ended.
const STATUS: i32 = 130;

/// The command that goes on with the game in hand, if it is being recorded.
static RESUME_COMMAND: Mutex<Option<String>> = Mutex::new(None);

/// Held from Ctrl-C until the program has gone.
static STOPPING: Mutex<()> = Mutex::new(());

/// Makes Ctrl-C stop any `exec:` programs and leave with a short message.
pub fn install() {
    // Without the handler Ctrl-C still ends the program, and the record is still whole.
    let _ = ctrlc::set_handler(|| {
        let _stopping = STOPPING.lock();
        pig_core::external::stop_programs();
        // Standard error may be a full pipe, which must not keep the program alive.
        let (said, wait) = mpsc::channel();
        thread::spawn(move || said.send(writeln!(io::stderr(), "\n{}", farewell("Stopped."))));
        let _ = wait.recv_timeout(Duration::from_secs(1));
        process::exit(STATUS);
    });
}

/// Never returns after Ctrl-C, so that a program that it stopped is not reported as broken.
pub fn yield_to_handler() {
    drop(STOPPING.lock());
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
