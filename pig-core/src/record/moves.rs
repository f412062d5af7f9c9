//! The lines of a record after the first.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::RecordErrorKind;
use crate::session::PlayerChange;
use crate::text::excerpt;
use crate::{Event, Roll};

#[derive(Deserialize)]
struct Move {
    roll: Option<Vec<u32>>,
    hold: Option<bool>,
}

/// A change of player, in version 3.
#[derive(Deserialize, Serialize)]
pub(super) struct Change {
    pub seat: usize,
    pub player: String,
    pub name: Option<String>,
}

pub(super) enum Line {
    Roll(Roll),
    Hold,
    Change(Change),
}

pub(super) fn write(event: &Event) -> String {
    match event.roll() {
        Some(roll) => format!("{}\n", json!({ "roll": roll.faces() })),
        None => format!("{}\n", json!({ "hold": true })),
    }
}

pub(super) fn write_change(change: &PlayerChange) -> String {
    let change = Change {
        seat: change.seat,
        player: super::migration::spelling(&change.player),
        name: Some(change.name.clone()),
    };
    serde_json::to_string(&change).expect("text and whole numbers are always JSON") + "\n"
}

pub(super) fn read(text: &str, version: u64) -> Result<Line, RecordErrorKind> {
    let not_a_move = || RecordErrorKind::NotAMove(excerpt(text));
    match serde_json::from_str(text).map(|Move { roll, hold }| (roll, hold)) {
        // serde would also take a list for a struct.
        _ if !text.starts_with('{') => Err(not_a_move()),
        Ok((Some(faces), None)) => Roll::new(&faces)
            .map(Line::Roll)
            .map_err(RecordErrorKind::Illegal),
        Ok((None, Some(true))) => Ok(Line::Hold),
        Ok((None, None)) if version >= 3 => serde_json::from_str(text)
            .map(Line::Change)
            .or(Err(not_a_move())),
        _ => Err(not_a_move()),
    }
}
