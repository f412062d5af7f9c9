//! `four-turns`

use std::sync::Arc;

use crate::plan::{Games, Playbook};
use crate::player::Private;
use crate::{Result, Situation, Strategy};

const TURNS: u32 = 4;

/// Aims to win in four scoring turns: holds at `(goal - score) / max(1, 4 - banked)`, rounded down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FourTurnsPlayer;

impl FourTurnsPlayer {
    /// The strategy.
    pub fn new() -> Self {
        Self
    }
}

fn hold_value(needed: u32, banked: u32) -> u32 {
    needed / TURNS.saturating_sub(banked).max(1)
}

impl Strategy for FourTurnsPlayer {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(situation.turn() < hold_value(situation.needed(), situation.banked()))
    }

    fn label(&self) -> Option<String> {
        Some("four-turns".to_owned())
    }

    fn playbook(&self, games: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        let book = Playbook::from_hold_values(games, TURNS as usize, |banked, score, row| {
            row.fill(hold_value(games.rules.goal() - score as u32, banked as u32) as i16);
        });
        Some(book.map(Arc::new))
    }
}
