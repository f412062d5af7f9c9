//! A game as the browser stores it. Later releases must go on reading this.

use pig_core::record::{self, Record};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::game::{Game, Standings};
use super::{Api, Caller, Failure, Result, lock};

#[derive(Deserialize, Serialize)]
struct Saved {
    id: String,
    version: u32,
    previous: Option<String>,
    standings: Standings,
    record: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice_from: Option<usize>,
}

impl Api {
    /// The game called `id`, to be stored.
    pub fn save(&self, id: &str) -> Option<Value> {
        let entry = self.games.find(id).ok()?;
        let game = lock(&entry.game);
        Some(json!(Saved {
            id: id.to_owned(),
            version: game.version.try_into().ok()?,
            previous: entry.previous.clone(),
            standings: game.standings(),
            record: record::to_string(game.history()),
            notes: game.notes.clone(),
            practice_from: game.practice_from,
        }))
    }

    /// Holds a game that was stored, in place of any of that id.
    pub fn restore(&self, game: Value, caller: &Caller) -> Result<()> {
        let saved: Saved =
            serde_json::from_value(game).map_err(|_| damaged("a part is missing"))?;
        let history = Record::read(saved.record.as_bytes())
            .map_err(damaged)?
            .into_history();
        let mut game = Game::resume(history, Some(saved.standings), &self.strategies, caller)
            .map_err(damaged)?;
        (game.version, game.notes) = (saved.version.into(), saved.notes);
        game.practice_from = saved.practice_from;
        self.games.insert(saved.id, saved.previous, game);
        Ok(())
    }
}

fn damaged(cause: impl std::fmt::Display) -> Failure {
    Failure::bad_request(format!(
        "this browser's copy of that game is damaged ({cause}); open its record, or start a new game"
    ))
}
