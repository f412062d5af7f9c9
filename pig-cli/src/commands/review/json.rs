//! A review, for programs.

use std::io::{Result, Write};

use pig_core::exact::Review;
use pig_core::session::History;
use serde::Serialize;
use serde_json::Value;

use crate::terminal::result;

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    game: Value,
    mistakes: Vec<Mistake>,
    start: Option<f64>,
    end: Option<f64>,
    luck: Option<[f64; 2]>,
    cost: Option<[f64; 2]>,
}

#[derive(Serialize)]
struct Mistake {
    player: usize,
    score: u32,
    opponent: u32,
    turn: u32,
    cost: f64,
    played: &'static str,
}

pub fn write(out: &mut impl Write, history: &History, review: Option<&Review>) -> Result<()> {
    let mistakes = review
        .into_iter()
        .flat_map(Review::mistakes)
        .map(|made| Mistake {
            player: made.seat,
            score: made.mistake.score,
            opponent: made.mistake.opponent,
            turn: made.mistake.turn,
            cost: made.mistake.cost,
            played: if made.mistake.rolled { "roll" } else { "hold" },
        });
    let object = Object {
        game: result::summary(history),
        mistakes: mistakes.collect(),
        start: review.and_then(|review| review.chances().first().copied()),
        end: review.and_then(|review| review.chances().last().copied()),
        luck: review.map(|review| [review.luck(0), review.luck(1)]),
        cost: review.map(|review| [review.cost(0), review.cost(1)]),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}
