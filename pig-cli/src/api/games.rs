//! The games that are held.

use std::sync::{Arc, Mutex};

use super::cache::LruCache;
use super::failure::{Failure, Result};
use super::game::Game;

/// One more pushes out the one that has been idle longest.
pub const MAX_GAMES: usize = 100;

/// A game and its place in a series, which can be read while the game is locked.
#[derive(Clone)]
pub struct Entry {
    pub id: String,
    /// The id of the game that this is the rematch of.
    pub previous: Option<String>,
    pub game: Arc<Mutex<Game>>,
}

pub struct Games(LruCache<String, Entry>);

impl Games {
    pub fn insert(&self, id: String, previous: Option<String>, game: Game) -> Entry {
        let game = Arc::new(Mutex::new(game));
        let entry = Entry { id, previous, game };
        self.0.insert(entry.id.clone(), entry.clone());
        entry
    }

    pub fn find(&self, id: &str) -> Result<Entry> {
        self.0.get(&id.to_owned()).ok_or_else(|| {
            let message = format!(
                "that game is gone: the server holds its latest {MAX_GAMES} games, and only while it \
                 runs; start a new one"
            );
            Failure::new(404, message)
        })
    }

    pub fn rematch_of(&self, id: &str) -> Option<Entry> {
        self.0.find(|entry| entry.previous.as_deref() == Some(id))
    }
}

impl Default for Games {
    fn default() -> Self {
        Self(LruCache::new(MAX_GAMES))
    }
}
