//! A game as the page draws it. `page/types.js` has the same shape.

use pig_core::Rules;
use serde_json::{Value, json};

use super::strategies::Strategies;
use super::table::Table;
use super::{learn, log};

pub fn game(id: &str, table: &Table, strategies: &Strategies) -> Value {
    let (lineup, state) = (table.history().lineup(), table.history().state());
    let players = table.standings().enumerate().map(|(index, standing)| {
        json!({
            "seat": standing.place,
            "name": lineup.names()[index],
            "strategy": lineup.players()[index].to_string(),
            "human": lineup.players()[index].is_human(),
            "score": state.scores()[index],
            "turns": state.turns()[index],
            "wins": standing.wins,
        })
    });
    let no_coach = learn::check(table.history(), strategies).err();
    with_rules(
        lineup.rules(),
        json!({
            "id": id,
            "version": table.version(),
            "dice": lineup.rules().dice(),
            "seed": lineup.seed().map(|seed| seed.to_string()),
            "players": Value::from_iter(players),
            "current": state.current(),
            "turn": state.turn_total(),
            "winner": state.winner(),
            "actions": table.actions(),
            "log": log::latest_turns(table.history().events()),
            "no_coach": no_coach.map(|reason| reason.to_string()),
        }),
    )
}

/// Adds the keys that name `rules` to an object.
pub fn with_rules(rules: &Rules, mut object: Value) -> Value {
    object["rules"] = rules.variant().name().into();
    object["goal"] = rules.goal().into();
    object["sides"] = rules.sides().into();
    object
}
