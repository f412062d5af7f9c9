//! A game's latest turns, as the page lists them.

use pig_core::Event;
use serde_json::{Value, json};

/// How many turns are sent. The record has them all.
const TURNS: usize = 200;

/// The latest turns, oldest first. The last may be under way.
pub fn latest_turns(events: &[Event]) -> Vec<Value> {
    let turns = events.split_inclusive(|event| event.ended_turn().is_some());
    let mut latest: Vec<_> = turns.rev().take(TURNS).filter_map(describe).collect();
    latest.reverse();
    latest
}

fn describe(turn: &[Event]) -> Option<Value> {
    let last = turn.last()?;
    let (end, points) = match *last {
        Event::Rolled { turn, .. } => (None, turn),
        Event::Held { points, .. } => (Some("held"), points),
        Event::Busted { lost, .. } => (Some("busted"), lost),
        Event::Wiped { lost, wiped, .. } => (Some("wiped"), lost + wiped),
        Event::Won { points, .. } => (Some("won"), points),
        _ => return None,
    };
    let rolls: Vec<_> = turn
        .iter()
        .filter_map(|event| Some(event.roll()?.faces()))
        .collect();
    Some(json!({
        "player": last.seat(),
        "rolls": rolls,
        "end": end,
        "points": points,
        "score": last.ended_turn().map(|ended| ended.score),
    }))
}
