//! The games that are held.

use std::sync::{Arc, Mutex};

use super::failure::{Failure, Result};
use super::recent::Recent;
use super::table::Table;

/// One more pushes out the one that has been idle longest.
const GAMES: usize = 100;

pub struct Games(Recent<String, Arc<Mutex<Table>>>);

impl Games {
    pub fn insert(&self, id: String, table: Table) {
        self.0.insert(id, Arc::new(Mutex::new(table)));
    }

    pub fn find(&self, id: &str) -> Result<Arc<Mutex<Table>>> {
        self.0.get(&id.to_owned()).ok_or_else(|| {
            let message = format!(
                "that game is gone: the server holds its latest {GAMES} games, and only while it \
                 runs; start a new one"
            );
            Failure::new(404, message)
        })
    }
}

impl Default for Games {
    fn default() -> Self {
        Self(Recent::new(GAMES))
    }
}
