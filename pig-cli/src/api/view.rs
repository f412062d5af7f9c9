//! A game as the page draws it. `page/types.js` has the same shape.

use pig_support::words;
use serde_json::{Value, json};

use super::game::{Game, Standings};
use super::rules::with_rules;
use super::strategies::Strategies;
use super::{learn, log};

pub fn game(game: &Game, strategies: &Strategies) -> Value {
    let (lineup, state) = (game.history().lineup(), game.history().state());
    let Standings { places, wins } = game.standings();
    let players = (0..places.len()).map(|index| {
        json!({
            "seat": places[index],
            "name": lineup.names()[index],
            "strategy": lineup.players()[index].to_string(),
            "human": lineup.players()[index].is_human(),
            "score": state.scores()[index],
            "turns": state.turns()[index],
            "wins": wins[index],
        })
    });
    let no_coach = learn::check(game.history(), strategies).err();
    with_rules(
        lineup.rules(),
        json!({
            "version": game.version,
            "dice": lineup.rules().dice(),
            "seed": lineup.seed().map(|seed| seed.to_string()),
            "players": Value::from_iter(players),
            "current": state.current(),
            "turn": state.turn_total(),
            "forced": state.is_forced(),
            "winner": state.winner(),
            "actions": game.actions(),
            "log": log::latest_turns(lineup.rules(), game.history().events()),
            "no_coach": no_coach.map(|reason| reason.to_string()),
            "head_start": words::head_start(lineup.names(), lineup.start()),
        "aim": words::goal(lineup.rules(), places.len()),
        "notes": game.notes,
        }),
    )
}
