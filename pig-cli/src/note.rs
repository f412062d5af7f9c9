//! What a run assumed about its input. A note goes to standard error at once, and into the JSON.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::AnsiColor;
use pig_core::text::printable;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn note(text: impl Display) {
    let text = printable(&text.to_string());
    let yellow = AnsiColor::Yellow.on_default().bold();
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{yellow}note:{yellow:#} {text}");
    let mut notes = lock();
    if !notes.contains(&text) {
        notes.push(text);
    }
}

/// Each note so far, once.
pub fn all() -> Vec<String> {
    lock().clone()
}

fn lock() -> MutexGuard<'static, Vec<String>> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}
