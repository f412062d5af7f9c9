//! A game as the page draws it. `page/types.js` has the same shape.

use pig_core::session::History;
use pig_support::words;
use serde_json::{Value, json};

use super::game::{Game, Standings};
use super::rules::with_rules;
use super::strategies::Strategies;
use super::{learn, log};

pub fn game(game: &Game, strategies: &Strategies) -> Value {
    let lineup = game.history().lineup();
    let no_coach = learn::check(game.history(), strategies).err();
    let mut view = table(game.history(), game.history(), &game.standings());
    for (key, value) in [
        ("version", json!(game.version)),
        ("dice", json!(lineup.rules().dice())),
        ("seed", json!(lineup.seed().map(|seed| seed.to_string()))),
        ("actions", json!(game.actions())),
        ("no_coach", json!(no_coach.map(|why| why.to_string()))),
        ("no_play", json!(game.no_play)),
        (
            "head_start",
            json!(words::head_start(lineup.names(), lineup.opening().scores())),
        ),
        (
            "aim",
            json!(words::goal(lineup.rules(), lineup.players().len())),
        ),
        ("notes", json!(game.notes)),
    ] {
        view[key] = value;
    }
    with_rules(lineup.rules(), view)
}

/// The part of a game that a move changes, as it was after `history`, with which `whole` begins.
pub fn table(whole: &History, history: &History, Standings { places, wins }: &Standings) -> Value {
    let (lineup, state) = (history.lineup(), history.state());
    let players = (0..places.len()).map(|index| {
        json!({
            "seat": places[index],
            "name": whole.name_at(index, history.events().len()),
            "strategy": lineup.players()[index].to_string(),
            "human": lineup.players()[index].is_human(),
            "score": state.scores()[index],
            "turns": state.turns()[index],
            "wins": wins[index],
        })
    });
    let mut log = log::latest_turns(lineup.rules(), history.events());
    for turn in &mut log {
        let index = |key: &str| turn[key].as_u64().unwrap_or_default() as usize;
        turn["name"] = whole.name_at(index("player"), index("move")).into();
    }
    json!({
        "players": Value::from_iter(players),
        "moves": history.events().len(),
        "current": state.current(),
        "turn": state.turn_total(),
        "forced": state.turn_total() > 0 && state.situation().is_none(),
        "winner": state.winner(),
        "log": log,
    })
}
