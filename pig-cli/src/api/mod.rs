//! What the page asks for, free of any transport. `docs/gui.md` lists the routes.
//!
//! It also runs as WebAssembly, so it uses no clock and starts no thread.

#![allow(
    missing_debug_implementations,
    reason = "public only to this workspace"
)]

mod cache;
mod caller;
mod failure;
mod fields;
mod game;
mod games;
mod gate;
mod learn;
mod log;
mod map;
mod options;
mod player;
mod rules;
mod saved;
mod setup;
mod strategies;
mod studies;
mod view;

use std::sync::Arc;

use serde_json::{Value, json};

pub use self::cache::lock;
pub use self::caller::Caller;
pub use self::failure::{Failure, Result};
use self::fields::Fields;
pub use self::fields::{BODY_LIMIT, too_large};
use self::game::Game;
use self::games::Games;
use self::gate::Gate;
pub use self::options::Defaults;
use self::strategies::Strategies;

/// The games in hand, and all that has been solved for them.
pub struct Api {
    options: Value,
    games: Games,
    strategies: Arc<Strategies>,
    studying: Gate,
}

/// A status as in HTTP, and the JSON that goes with it.
#[derive(serde::Serialize)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

impl Api {
    pub fn new(defaults: Defaults) -> Self {
        Self {
            options: options::describe(&defaults),
            games: Games::default(),
            strategies: Arc::new(Strategies::new(defaults)),
            studying: Gate::default(),
        }
    }

    /// Answers the request for `path`, which is below `api/`. One that changes nothing may lack a body.
    pub fn answer(&self, path: &str, body: Option<&[u8]>, caller: &Caller) -> Reply {
        let path: Vec<_> = path.split('/').collect();
        let status = match path[..] {
            ["games"] | ["records"] | ["games", _, "rematch"] => 201,
            _ => 200,
        };
        let answer = Fields::parse(body).and_then(|fields| self.route(&path, fields, caller));
        answer.map_or_else(Reply::from, |body| Reply { status, body })
    }

    fn route(&self, path: &[&str], fields: Fields, caller: &Caller) -> Result<Value> {
        let strategies = &self.strategies;
        match *path {
            ["options"] => Ok(self.options.clone()),
            ["map"] => map::draw(&fields.only(rules::read)?, strategies, caller),
            ["studies", name] => {
                let study = || studies::run(name, fields, strategies, caller);
                self.studying.pass(caller, study)
            }
            ["games"] => Ok(self.insert(setup::start(fields, strategies, caller)?, caller)),
            ["records"] => {
                let (game, notes) = setup::open(fields, strategies, caller)?;
                let mut view = self.insert(game, caller);
                view["notes"] = notes.into();
                Ok(view)
            }
            ["games", id, ref rest @ ..] => self.route_game(id, rest, fields, caller),
            _ => Err(Failure::nothing_here()),
        }
    }

    fn route_game(
        &self,
        id: &str,
        path: &[&str],
        fields: Fields,
        caller: &Caller,
    ) -> Result<Value> {
        let (game, strategies) = (self.games.find(id)?, &self.strategies);
        // A copy, so that the game can go on while best play is worked out.
        let copy = || {
            let game = lock(&game);
            (game.history().clone(), game.version)
        };
        match *path {
            [] => Ok(view::game(id, &lock(&game), strategies)),
            ["moves"] => {
                let (version, action) = fields.only(game::read_move)?;
                let mut game = lock(&game);
                game.act(version, action, strategies, caller)?;
                Ok(view::game(id, &game, strategies))
            }
            ["rematch"] => {
                let next = lock(&game).rematch(id, strategies, caller)?;
                Ok(self.insert(next, caller))
            }
            ["coach"] => {
                let (history, version) = copy();
                learn::coach(&history, version, strategies, caller)
            }
            ["review"] => learn::review(&copy().0, strategies, caller),
            ["map"] => map::draw(copy().0.lineup().rules(), strategies, caller),
            ["record"] => {
                let (history, _) = copy();
                let name =
                    (history.lineup().seed()).map_or("game".to_owned(), |seed| seed.to_string());
                let text = pig_core::record::to_string(&history);
                Ok(json!({ "name": format!("pig-{name}.jsonl"), "text": text }))
            }
            _ => Err(Failure::nothing_here()),
        }
    }

    /// Keeps a new game, and shows it.
    fn insert(&self, game: Game, caller: &Caller) -> Value {
        let id = format!("{:014x}", caller.fresh_seed());
        let view = view::game(&id, &game, &self.strategies);
        self.games.insert(id, game);
        view
    }
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Self {
        Self {
            status: failure.status(),
            body: json!(failure),
        }
    }
}
