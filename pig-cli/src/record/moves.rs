//! The lines of a record after the first.

use std::fmt;
use std::str::FromStr;

use anyhow::bail;
use pig_core::{Event, GameState, Roll};
use serde::Deserialize;
use serde_json::json;

/// One step of a game. It displays as its line, without the newline.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Roll(Roll),
    Hold,
}

impl Move {
    /// Makes this move, unless it is illegal.
    pub fn apply(self, state: &mut GameState) -> pig_core::Result<Event> {
        match self {
            Self::Roll(roll) => state.roll(roll),
            Self::Hold => state.hold(),
        }
    }
}

impl From<&Event> for Move {
    fn from(event: &Event) -> Self {
        event.roll().cloned().map_or(Self::Hold, Self::Roll)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => json!({ "roll": roll.faces() }).fmt(f),
            Self::Hold => json!({ "hold": true }).fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Line {
            roll: Option<Vec<u32>>,
            hold: Option<bool>,
        }

        // serde would also take a list for a struct.
        let line = serde_json::from_str(text)
            .ok()
            .filter(|_| text.trim_start().starts_with('{'));
        match line {
            Some(Line {
                roll: Some(faces),
                hold: None,
            }) => Ok(Self::Roll(Roll::new(&faces)?)),
            Some(Line {
                roll: None,
                hold: Some(true),
            }) => Ok(Self::Hold),
            _ => bail!(
                r#"`{text:.60}` is not a move; a move looks like {{"roll":[5]}} or {{"hold":true}}"#
            ),
        }
    }
}
