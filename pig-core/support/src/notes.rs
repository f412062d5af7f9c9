//! Messages on standard error. A note on how the input was read is also kept, for the JSON.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::AnsiColor;

use crate::progress;
use crate::text::printable;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Shows and keeps `message`, unless it is a repeat: a run may read one file several times.
pub fn note(message: impl Display) {
    let (message, mut notes) = (message.to_string(), lock());
    if !notes.contains(&message) {
        inform(&message);
        notes.push(message);
    }
}

/// The notes so far.
pub fn all() -> Vec<String> {
    lock().clone()
}

/// Says something about the run that is no part of its result.
pub fn inform(message: impl Display) {
    tell("note", AnsiColor::Yellow, &message.to_string());
}

/// Writes a labelled message to standard error. If that fails, there is nowhere left to say so.
pub fn tell(label: &str, colour: AnsiColor, message: &str) {
    let style = colour.on_default().bold();
    // Messages quote files and arguments, which may hold control codes.
    let text = Vec::from_iter(message.lines().map(printable)).join("\n");
    let _ = progress::aside(|| writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}"));
}

fn lock() -> MutexGuard<'static, Vec<String>> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}
