//! What a run assumed about its input. A note goes to standard error at once, and into the JSON.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::AnsiColor;
use pig_core::text::printable;
use serde_json::Value;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn note(text: impl Display) {
    let text = printable(&text.to_string());
    inform(&text);
    let mut notes = lock();
    if !notes.contains(&text) {
        notes.push(text);
    }
}

/// For a remark that is no part of the result.
pub fn inform(text: impl Display) {
    let text = printable(&text.to_string());
    let yellow = AnsiColor::Yellow.on_default().bold();
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{yellow}note:{yellow:#} {text}");
}

/// `object` with `notes`, if there have been any.
pub fn with_notes(mut object: Value) -> Value {
    let notes = lock();
    if !notes.is_empty() {
        object["notes"] = notes.as_slice().into();
    }
    object
}

fn lock() -> MutexGuard<'static, Vec<String>> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}
