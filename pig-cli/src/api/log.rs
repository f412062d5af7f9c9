//! A game's latest turns, as the page lists them.

use pig_core::{Event, Roll, Rules};
use pig_support::words;
use serde_json::{Value, json};

/// How many turns are sent. The record has them all.
const MAX_TURNS: usize = 200;

/// The latest turns, oldest first. The last may be under way.
pub fn latest_turns(rules: &Rules, events: &[Event]) -> Vec<Value> {
    let turns = events.split_inclusive(|event| event.ended_turn().is_some());
    let mut step = events.len();
    let numbered = |turn: &[Event]| {
        step -= turn.len();
        describe(rules, turn, step)
    };
    let mut latest: Vec<_> = turns.rev().take(MAX_TURNS).filter_map(numbered).collect();
    latest.reverse();
    latest
}

fn describe(rules: &Rules, turn: &[Event], step: usize) -> Option<Value> {
    let last = turn.last()?;
    let (end, points) = match *last {
        Event::Rolled { turn, .. } => (None, turn),
        Event::Held { points, .. } => (Some("held"), points),
        Event::Busted { lost, .. } => (Some("busted"), lost),
        Event::Wiped { lost, wiped, .. } => (Some("wiped"), lost + wiped),
        Event::Won { points, .. } => (Some("won"), points),
        _ => return None,
    };
    let rolls = || turn.iter().filter_map(Event::roll);
    let mut entry = json!({
        "move": step,
        "player": last.seat(),
        "rolls": Value::from_iter(rolls().map(Roll::faces)),
        "end": end,
        "points": points,
        "added": last.roll().and_then(|roll| rules.outcome(roll).ok()?.points()),
        "score": last.ended_turn().map(|ended| ended.score),
    });
    let reasons = Vec::from_iter(rolls().map(|roll| words::scoring(rules, roll)));
    if rules.table().is_none() && reasons.iter().any(Option::is_some) {
        entry["reasons"] = json!(reasons);
    }
    if rules.table().is_some() {
        let throw = |roll| {
            let result = rules.outcome(roll).ok().map(|outcome| outcome.to_string());
            json!({ "name": words::row_name(rules, roll), "result": result })
        };
        entry["throws"] = rolls().map(throw).collect();
    }
    Some(entry)
}
