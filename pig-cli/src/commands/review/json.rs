//! A review, for programs.

use std::io::{Result, Write};

use pig_core::exact::Review;
use pig_core::session::History;
use pig_support::words;
use serde::Serialize;
use serde_json::{Value, json};

use super::stints::Stint;
use super::verdict::Verdict;
use crate::terminal::result;

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    game: Value,
    mistakes: Vec<Mistake<'a>>,
    start: Option<f64>,
    end: Option<f64>,
    luck: Option<Vec<f64>>,
    cost: Option<Vec<f64>>,
    by_others: Option<Vec<f64>>,
    measure: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stints: Option<Vec<Value>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    player: usize,
    name: &'a str,
    score: u32,
    opponent: u32,
    turn: u32,
    cost: f64,
    played: &'static str,
    severity: &'static str,
    reason: String,
    #[serde(skip_serializing_if = "is_not_several")]
    opponents: &'a [u32],
}

/// With one opponent or none, `opponent` says it all.
fn is_not_several(opponents: &&[u32]) -> bool {
    opponents.len() < 2
}

pub fn write(out: &mut impl Write, history: &History, verdict: Option<&Verdict>) -> Result<()> {
    let (review, seats) = (
        verdict.map(|it| &it.review),
        history.lineup().players().len(),
    );
    let mistakes = verdict.into_iter().flat_map(|verdict| {
        verdict.review.mistakes().iter().map(move |made| Mistake {
            player: made.seat,
            name: history.name_at(made.seat, made.step),
            score: made.mistake.score,
            opponent: made.mistake.opponent,
            turn: made.mistake.turn,
            cost: made.mistake.cost,
            played: if made.mistake.rolled { "roll" } else { "hold" },
            severity: verdict.severity(made),
            reason: verdict.reason(made),
            opponents: made.opponents(),
        })
    });
    let by_seat = |figure: fn(&Review, usize) -> f64| {
        review.map(|review| (0..seats).map(|seat| figure(review, seat)).collect())
    };
    let stints = Vec::from_iter((0..seats).flat_map(|seat| Stint::all(history, seat)));
    let describe = |stint: &Stint| {
        json!({
            "player": stint.seat,
            "name": stint.name,
            "from": stint.steps.start,
            "luck": review.map(|review| stint.luck(review)),
            "cost": review.map(|review| stint.cost(review)),
        })
    };
    let object = Object {
        game: result::summary(history),
        mistakes: mistakes.collect(),
        start: review.and_then(|review| review.values(0).first().copied()),
        end: review.and_then(|review| review.values(0).last().copied()),
        luck: by_seat(Review::luck),
        cost: by_seat(Review::cost),
        by_others: by_seat(Review::by_others),
        measure: verdict.map(|it| words::measure(it.coach.players())),
        stints: (stints.len() > seats).then(|| stints.iter().map(describe).collect()),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}
