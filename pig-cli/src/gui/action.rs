//! What can be done at a table.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Roll,
    Hold,
    /// Let the computer make one move.
    Next,
    Rematch,
}

impl Action {
    pub fn choice(is_rolling: bool) -> Self {
        if is_rolling { Self::Roll } else { Self::Hold }
    }
}

/// A choice between rolling and holding, and where it was made.
#[derive(Clone, Copy, Serialize)]
pub struct Decision {
    /// How many moves came before it.
    #[serde(rename = "move")]
    pub step: usize,
    pub player: usize,
    pub score: u32,
    pub opponent: u32,
    pub turn: u32,
    pub action: Action,
}
