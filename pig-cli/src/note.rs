//! The notes of a run, in its JSON.

use serde_json::Value;

/// `object` with `notes`, if there have been any.
pub fn with_notes(mut object: Value) -> Value {
    let notes = pig_support::notes::all();
    if !notes.is_empty() {
        object["notes"] = notes.into();
    }
    object
}
