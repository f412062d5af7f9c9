//! What the set-up form offers.

use pig_core::session::{NAME_LIMIT, Opponent, SeatSpec};
use pig_core::{Rules, StrategySpec, Variant, limits};
use serde_json::{Value, json};

use super::view::with_rules;

/// The form's choices, given the command line's `players` and `rules`.
pub fn describe(players: &[SeatSpec], rules: &Rules) -> Value {
    let variants = Variant::ALL.iter().map(|&variant| {
        let rules = Rules::new(variant);
        let about = json!({ "dice": rules.dice(), "description": variant.description() });
        with_rules(&rules, about)
    });
    json!({
        "setup": with_rules(rules, json!({ "players": seating(players) })),
        "variants": Value::from_iter(variants),
        "opponents": opponents(players),
        "limits": { "players": limits::PLAYERS, "name": NAME_LIMIT },
    })
}

/// The people named, or else one unnamed, and an opponent for a person who is alone.
fn seating(players: &[SeatSpec]) -> Value {
    let (mut seats, computers): (Vec<_>, Vec<_>) =
        players.iter().cloned().partition(SeatSpec::is_human);
    if seats.is_empty() {
        seats.extend(SeatSpec::human(""));
    }
    if seats.len() == 1 {
        let best = SeatSpec::from(StrategySpec::Strategic);
        seats.push(computers.into_iter().next().unwrap_or(best));
    }
    let entrant = |seat: SeatSpec| match seat.strategy() {
        None => json!({ "strategy": "human", "name": seat.name().unwrap_or_default() }),
        Some(spec) => json!({ "strategy": spec.to_string() }),
    };
    seats
        .into_iter()
        .take(limits::PLAYERS)
        .map(entrant)
        .collect()
}

/// The command line's computers, the terminal's opponents, and the rest that are built in.
fn opponents(players: &[SeatSpec]) -> Value {
    let named = players
        .iter()
        .filter(|player| !player.is_human())
        .map(|player| (player.to_string(), "Named on the command line.".to_owned()));
    let usual = Opponent::ALL
        .iter()
        .map(|usual| (usual.name().to_owned(), format!("It {}.", usual.habit())));
    let others = StrategySpec::catalog()
        .iter()
        .filter(|kind| kind.syntax() == kind.name() || kind.name() == "watch")
        .map(|kind| (kind.example().to_owned(), kind.description().to_owned()));

    let mut listed: Vec<Value> = Vec::new();
    for (strategy, description) in named.chain(usual).chain(others) {
        if listed.iter().all(|other| other["strategy"] != strategy) {
            listed.push(json!({ "strategy": strategy, "description": description }));
        }
    }
    listed.into()
}
