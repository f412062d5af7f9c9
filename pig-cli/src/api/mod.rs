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
mod host;
mod learn;
mod log;
mod map;
mod options;
mod player;
mod practice;
mod rules;
mod saved;
mod setup;
mod strategies;
mod studies;
mod view;

use std::sync::Arc;

use pig_core::Rules;
use pig_core::exact::Coach;
use serde_json::{Value, json};

pub use self::cache::lock;
pub use self::caller::Caller;
pub use self::failure::{Failure, Result};
use self::fields::Fields;
pub use self::fields::{BODY_LIMIT, too_large};
use self::game::{Action, Game};
use self::games::{Entry, Games};
use self::gate::Gate;
pub use self::host::{Host, Limit};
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
    pub fn new(host: Host) -> Self {
        Self {
            options: options::describe(&host),
            games: Games::default(),
            strategies: Arc::new(Strategies::new(host)),
            studying: Gate::default(),
        }
    }

    /// Answers the request for `path`, which is below `api/`. One that changes nothing may lack a body.
    pub fn answer(&self, path: &str, body: Option<&[u8]>, caller: &Caller) -> Reply {
        let path: Vec<_> = path.split('/').collect();
        let status = match path[..] {
            ["games"] | ["records"] | ["games", _, "rematch" | "practice"] => 201,
            _ => 200,
        };
        let answer = Fields::parse(body).and_then(|fields| self.route(&path, fields, caller));
        answer.map_or_else(Reply::from, |body| Reply { status, body })
    }

    fn route(&self, path: &[&str], mut fields: Fields, caller: &Caller) -> Result<Value> {
        let strategies = &self.strategies;
        let mut answer = match *path {
            ["options"] => return Ok(self.options.clone()),
            ["games"] => {
                return Ok(self.insert(None, setup::start(fields, strategies, caller)?, caller));
            }
            ["records"] => {
                return Ok(self.insert(None, setup::open(fields, strategies, caller)?, caller));
            }
            ["games", id, ref rest @ ..] => {
                return self.route_game(&self.games.find(id)?, rest, fields, caller);
            }
            ["rules"] => rules::with_rules(&fields.only(|f| rules::read(f, caller))?, json!({})),
            ["map"] => {
                let (solve, solo) = (fields.flag("solve")?, fields.flag("solo")?);
                let rules = fields.only(|fields| rules::read(fields, caller))?;
                let players = if solo == Some(true) { 1 } else { 2 };
                let coach = self.coach(&rules, players, solve, &caller.part(0.0, 0.8))?;
                let caller = caller.part(0.8, 1.0);
                (strategies.solving).pass(&caller, || map::draw(&coach, &caller))?
            }
            ["studies", name] => {
                let study = || studies::run(name, fields, strategies, caller);
                self.studying.pass(caller, study)?
            }
            _ => return Err(Failure::nothing_here()),
        };
        answer["notes"] = caller.notes().into();
        Ok(answer)
    }

    fn route_game(
        &self,
        entry: &Entry,
        path: &[&str],
        mut fields: Fields,
        caller: &Caller,
    ) -> Result<Value> {
        // A copy, so that the game can go on while best play is worked out.
        let copy = || {
            let game = lock(&entry.game);
            (game.history().clone(), game.version)
        };
        match *path {
            [] => Ok(self.view(entry, &lock(&entry.game))),
            ["moves"] => {
                let (version, action) = fields.only(game::read_move)?;
                let mut game = lock(&entry.game);
                game.act(version, action, &self.strategies, caller)?;
                Ok(self.view(entry, &game))
            }
            ["rematch"] => {
                // A game has one rematch, so that a series cannot fork. The lock keeps it to one.
                let game = lock(&entry.game);
                game.check_open(Action::Rematch)?;
                if let Some(moves) = game.practice_from {
                    drop(game);
                    return self.practice(entry, moves, caller);
                }
                Ok(match self.games.rematch_of(&entry.id) {
                    Some(earlier) => self.view(&earlier, &lock(&earlier.game)),
                    None => {
                        let next = game.rematch(&self.strategies, caller)?;
                        self.insert(Some(entry.id.clone()), next, caller)
                    }
                })
            }
            ["practice"] => {
                let (history, _) = copy();
                let moves = fields.only(|fields| practice::read_move(fields, &history))?;
                self.practice(entry, moves, caller)
            }
            [question @ ("coach" | "review" | "position")] => {
                let (history, version) = copy();
                learn::check(&history, &self.strategies)?;
                let (rules, players) = (history.lineup().rules(), history.lineup().players().len());
                let coach = self.coach(rules, players, fields.flag("solve")?, caller)?;
                let mut answer = match question {
                    "coach" => learn::coach(&history, &coach)?,
                    "review" => learn::review(&history, &coach)?,
                    _ => {
                        let moves = practice::read_move(&mut fields, &history)?;
                        let earlier = practice::replay(&history, moves)?;
                        let mut answer = learn::look_back(&history, &earlier, &coach)?;
                        let standings = lock(&entry.game).standings();
                        answer["table"] = view::table(&history, &earlier, &standings);
                        answer
                    }
                };
                answer["version"] = version.into();
                Ok(answer)
            }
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

    /// Best play. A request whose user has stopped the solver gets it only if it is ready.
    fn coach(
        &self,
        rules: &Rules,
        players: usize,
        solve: Option<bool>,
        caller: &Caller,
    ) -> Result<Coach> {
        caller.check_may_solve(rules, players)?;
        if solve == Some(false) && !self.strategies.is_solved(rules, players) {
            return Err(Failure::new(409, "best play has not been worked out"));
        }
        Ok(self.strategies.best(rules, players, caller)?.coach)
    }

    /// Starts the practice game of `entry` after so many `moves`, in place of any earlier one.
    fn practice(&self, entry: &Entry, moves: usize, caller: &Caller) -> Result<Value> {
        let mut game = practice::start(&lock(&entry.game), moves, &self.strategies, caller)?;
        let id = practice::practice_id(&entry.id);
        // The version goes on rising, so that a move meant for the earlier try is refused.
        if let Ok(earlier) = self.games.find(&id) {
            game.version = lock(&earlier.game).version + 1;
        }
        let entry = self.games.insert(id, None, game);
        Ok(self.view(&entry, &lock(&entry.game)))
    }

    /// Keeps a new game, and shows it.
    fn insert(&self, previous: Option<String>, game: Game, caller: &Caller) -> Value {
        let id = format!("{:014x}", caller.fresh_seed());
        let entry = self.games.insert(id, previous, game);
        self.view(&entry, &lock(&entry.game))
    }

    fn view(&self, entry: &Entry, game: &Game) -> Value {
        let mut view = view::game(game, &self.strategies);
        view["id"] = entry.id.as_str().into();
        view["previous"] = json!(entry.previous);
        let origin = |moves| json!({ "game": practice::real_id(&entry.id), "move": moves });
        view["practice"] = game.practice_from.map(origin).into();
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
