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
