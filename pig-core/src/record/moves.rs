//! The lines of a record after the first.

use serde::Deserialize;
use serde_json::json;

use super::RecordErrorKind;
use crate::text::excerpt;
use crate::{Event, Roll};

#[derive(Deserialize)]
struct Move {
    roll: Option<Vec<u32>>,
    hold: Option<bool>,
}

pub(super) fn write(event: &Event) -> String {
    match event.roll() {
        Some(roll) => format!("{}\n", json!({ "roll": roll.faces() })),
        None => format!("{}\n", json!({ "hold": true })),
    }
}

/// The roll on a line, or `None` for a hold.
pub(super) fn read(text: &str) -> Result<Option<Roll>, RecordErrorKind> {
    match serde_json::from_str(text).map(|Move { roll, hold }| (roll, hold)) {
        // serde would also take a list for a struct.
        _ if !text.starts_with('{') => Err(RecordErrorKind::NotAMove(excerpt(text))),
        Ok((Some(faces), None)) => Roll::new(&faces)
            .map(Some)
            .map_err(RecordErrorKind::Illegal),
        Ok((None, Some(true))) => Ok(None),
        _ => Err(RecordErrorKind::NotAMove(excerpt(text))),
    }
}
