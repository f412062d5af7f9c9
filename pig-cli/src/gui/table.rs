//! A table: its game in hand, and the wins from the games before.

use std::sync::Arc;

use axum::http::StatusCode;
use pig_core::seed;
use pig_core::session::{First, History, Lineup, Session, Standing};
use pig_core::text::grouped;

use super::action::Action;
use super::failure::{Failure, Result};
use super::player::Player;
use super::strategies::Strategies;

/// The most moves in one game, all of which are kept for its record.
const MOVES: usize = 100_000;

pub struct Table {
    session: Session<Player>,
    /// Counts the actions taken, so that a request sent twice acts once.
    version: u64,
}

impl Table {
    pub fn new(lineup: Lineup, first: First, strategies: &Arc<Strategies>) -> Result<Self> {
        let player = |seat| Player::new(seat, lineup.rules(), strategies);
        let players = lineup.players().iter().map(player).collect::<Result<_>>()?;
        Ok(Self {
            session: Session::new(lineup, first, players)?,
            version: 0,
        })
    }

    pub fn history(&self) -> &History {
        self.session.history()
    }

    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        self.session.standings()
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// What may be done now.
    pub fn actions(&self) -> &'static [Action] {
        let (lineup, state) = (self.history().lineup(), self.history().state());
        if state.winner().is_some() {
            &[Action::Rematch]
        } else if !lineup.players()[state.current()].is_human() {
            &[Action::Next]
        } else if state.situation().is_some() {
            &[Action::Roll, Action::Hold]
        } else {
            &[Action::Roll]
        }
    }

    /// Takes an action, if the table is still at the `version` that it was chosen for.
    pub fn act(&mut self, version: u64, action: Action) -> Result<()> {
        if version != self.version {
            let now = self.version;
            let message = format!("the game is at version {now}, not {version}; fetch it again");
            return Err(Failure::new(StatusCode::CONFLICT, message));
        }
        if !self.actions().contains(&action) {
            return Err(Failure::bad_request(format!(
                "the action {} is not open now; choose from {}",
                serde_json::json!(action),
                serde_json::json!(self.actions())
            )));
        }
        match action {
            Action::Rematch => self.session.rematch(seed::fresh()),
            _ if self.history().events().len() >= MOVES => {
                return Err(Failure::bad_request(format!(
                    "the game has reached the page's limit of {} moves; download its record and \
                     go on with pig-cli resume",
                    grouped(MOVES as u64)
                )));
            }
            Action::Roll => _ = self.session.roll()?,
            Action::Hold => _ = self.session.hold()?,
            Action::Next => _ = self.session.step()?,
        }
        self.version += 1;
        Ok(())
    }
}
