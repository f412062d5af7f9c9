//! What the set-up form offers.

use pig_core::session::{NAME_LIMIT, SeatSpec};
use pig_core::{Level, Rules, StrategySpec, Variant, limits};
use pig_support::catalog;
use serde_json::{Value, json};

use super::fields::TEXT_LIMIT;
use super::games::MAX_GAMES;
use super::host::Host;
use super::rules::with_keys;

pub fn describe(host: &Host) -> Value {
    let (players, rules) = (&host.players, &host.rules);
    let setup = with_keys(rules, json!({ "players": seating(players, &host.start) }));
    json!({
        "setup": setup,
        "variants": Value::from_iter(Variant::ALL.iter().copied().map(variant)),
        "custom": {
            "rules": Variant::Custom.to_string(),
            "goal": Rules::default().goal(),
            "dice": 1,
            "description": "A row for each outcome, with its weight (how often) and its \
                            result: points, points followed by again, bust or wipe.",
            "takes": { "table": true },
        },
        "named": Vec::from_iter(players.iter().filter_map(SeatSpec::strategy).map(ToString::to_string)),
        "opponents": opponents(players),
        "limits": { "players": limits::PLAYERS, "name": NAME_LIMIT, "text": TEXT_LIMIT, "games": MAX_GAMES },
        "levels": Vec::from_iter(Level::ALL.iter().map(Level::to_string)),
        "instance": host.instance,
    })
}

/// A variant, and which house rules it takes.
fn variant(variant: Variant) -> Value {
    let (rules, builder) = (Rules::new(variant), || Rules::builder().variant(variant));
    let about = json!({
        "dice": rules.dice(),
        "description": rules.description(),
        "takes": {
            "sides": builder().sides(rules.sides() + 1).build().is_ok(),
            "bust": builder().bust(&[2]).build().is_ok(),
            "must_roll_doubles": builder().must_roll_doubles(true).build().is_ok(),
        },
    });
    with_keys(&rules, about)
}

/// The people named, or else one unnamed, and an opponent for a person who is alone.
fn seating(players: &[SeatSpec], start: &[u32]) -> Value {
    let named = players.iter().enumerate();
    let (mut seats, computers): (Vec<_>, Vec<_>) = named.partition(|(_, player)| player.is_human());
    let (person, fair) = ("human".parse().ok(), StrategySpec::from(Level::Fair).into());
    // Head starts go to the players in the order named, and then to those who fill the empty seats.
    let mut unnamed = players.len()..;
    if seats.is_empty() {
        seats.extend(unnamed.next().zip(person.as_ref()));
    }
    if seats.len() == 1 {
        seats.extend(
            computers
                .first()
                .copied()
                .or(unnamed.next().zip(Some(&fair))),
        );
    }
    let entrant = |(place, seat): (usize, &SeatSpec)| {
        let mut entrant = match seat.strategy() {
            None => json!({ "strategy": "human", "name": seat.name().unwrap_or_default() }),
            Some(spec) => json!({ "strategy": spec.to_string() }),
        };
        if let Some(score) = start.get(place).filter(|&&score| score > 0) {
            entrant["start"] = score.to_string().into();
        }
        entrant
    };
    seats
        .into_iter()
        .take(limits::PLAYERS)
        .map(entrant)
        .collect()
}

/// The command line's computers, and those that are built in.
fn opponents(players: &[SeatSpec]) -> Value {
    let named = players
        .iter()
        .filter(|player| !player.is_human())
        .map(|player| {
            (
                player.to_string(),
                "It was named when the server was started.".to_owned(),
            )
        });
    // The kinds that need no value. `random` is no opponent worth offering.
    let others = catalog::KINDS.iter().filter_map(|&(syntax, description)| {
        let kind = syntax.split(':').next().filter(|&kind| kind != "random")?;
        let spec: StrategySpec = kind.parse().ok()?;
        Some((spec.to_string(), description.to_owned()))
    });

    let mut listed: Vec<Value> = Vec::new();
    for (strategy, description) in named.chain(others) {
        if listed.iter().all(|other| other["strategy"] != strategy) {
            listed.push(json!({ "strategy": strategy, "description": description }));
        }
    }
    listed.into()
}
