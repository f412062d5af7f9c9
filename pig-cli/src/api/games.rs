//! The games that are held.

use std::sync::{Arc, Mutex};

use super::cache::LruCache;
use super::failure::{Failure, Result};
use super::game::Game;

/// One more pushes out the one that has been idle longest.
const MAX_GAMES: usize = 100;

pub struct Games(LruCache<String, Arc<Mutex<Game>>>);

impl Games {
    pub fn insert(&self, id: String, game: Game) {
        self.0.insert(id, Arc::new(Mutex::new(game)));
    }

    pub fn find(&self, id: &str) -> Result<Arc<Mutex<Game>>> {
        self.0.get(&id.to_owned()).ok_or_else(|| {
            let message = format!(
                "that game is gone: the server holds its latest {MAX_GAMES} games, and only while it \
                 runs; start a new one"
            );
            Failure::new(404, message)
        })
    }
}

impl Default for Games {
    fn default() -> Self {
        Self(LruCache::new(MAX_GAMES))
    }
}
