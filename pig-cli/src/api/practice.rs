//! An earlier position of a game: to look at, or to play on from.

use std::sync::Arc;

use pig_core::session::History;

use super::caller::Caller;
use super::failure::{Failure, Result};
use super::fields::{Fields, missing};
use super::game::Game;
use super::strategies::Strategies;
use crate::people::has_people;

/// A game has one practice game at a time, so that many tries push no real game out of storage.
const SUFFIX: &str = "-practice";

/// The id of the real game behind `id`.
pub fn real_id(id: &str) -> &str {
    id.strip_suffix(SUFFIX).unwrap_or(id)
}

pub fn practice_id(id: &str) -> String {
    format!("{}{SUFFIX}", real_id(id))
}

/// The field `move`: how many moves come before a position of `history`.
pub fn read_move(fields: &mut Fields, history: &History) -> Result<usize> {
    let wanted = fields.number("move")?.ok_or_else(|| missing("move"))? as usize;
    match history.events().len() {
        made if wanted <= made => Ok(wanted),
        made => {
            let message = format!("the move must be from 0 to {made}, not {wanted}");
            Err(Failure::bad_request(message).at("move"))
        }
    }
}

/// The first `moves` of `history`, with no seed. Each move keeps the name of whoever made it, and
/// the seats end with the players that they have now.
pub fn replay(history: &History, moves: usize) -> Result<History> {
    let now = history.lineup();
    let first_names = (0..now.players().len()).map(|seat| history.name_at(seat, 0));
    let mut earlier = History::new(now.clone().with_seed(None).with_names(first_names)?);
    let mut absent = Vec::from_iter(0..now.players().len());
    absent.retain(|&seat| history.name_at(seat, 0) != now.names()[seat]);
    for step in 0..=moves {
        let arrives = |&mut seat: &mut usize| {
            step == moves || history.name_at(seat, step) == now.names()[seat]
        };
        for seat in absent.extract_if(.., arrives) {
            earlier.replace_player(seat, now.players()[seat].clone())?;
        }
        if step < moves {
            earlier.play(history.events()[step].roll().cloned())?;
        }
    }
    Ok(earlier)
}

/// A game that goes on from the first `moves` of `game`, with fresh dice and no wins. If only
/// computers played, a person takes the seat that is to move.
pub fn start(
    game: &Game,
    moves: usize,
    strategies: &Arc<Strategies>,
    caller: &Caller,
) -> Result<Game> {
    let mut history = replay(game.history(), moves)?;
    if history.state().winner().is_some() {
        let message = "the game is over at that move; choose an earlier one";
        return Err(Failure::bad_request(message).at("move"));
    }
    if !has_people(history.lineup()) {
        history.replace_player(history.state().current(), "human".parse()?)?;
    }
    let mut standings = game.standings();
    standings.wins.fill(0);
    let mut practice = Game::resume(history, Some(standings), strategies, caller)?;
    practice.practice_from = Some(moves);
    Ok(practice)
}
