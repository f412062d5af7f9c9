//! What a run assumed about its input. A note goes to standard error at once, and into the JSON.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::inform;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Shows and keeps `message`, unless it is a repeat: a run may read one file several times.
pub fn note(message: &str) {
    let mut notes = lock();
    if !notes.iter().any(|note| note == message) {
        inform(message);
        notes.push(message.to_owned());
    }
}

pub fn all() -> Vec<String> {
    lock().clone()
}

fn lock() -> MutexGuard<'static, Vec<String>> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}
