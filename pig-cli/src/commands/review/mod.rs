//! `pig-cli review`: a recorded game, move by move.

mod text;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Args;
use pig_core::{
    GameState,
    exact::{self, Review as Verdict, Solution},
};
use serde_json::{Value, json};

use crate::{
    args::Format,
    record::Record,
    terminal::{buffered, note, result},
};

const EXAMPLE: &str = "\
Example:
  pig-cli play human strategic --record game.jsonl
  pig-cli review game.jsonl";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLE)]
pub struct Review {
    /// A record, as play --record writes it. The game need not be finished
    file: PathBuf,

    /// How to print the review
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let record = Record::open(&self.file)?;
        record.notes().for_each(note);
        let verdict = judge(&record)
            .inspect_err(|why| note(format_args!("the moves are replayed but not judged: {why}")))
            .ok();
        let mut out = buffered(io::stdout());
        match self.format {
            Format::Text => text::write(&mut out, &record, verdict.as_ref())?,
            Format::Json => writeln!(out, "{}", to_json(&record, verdict.as_ref()))?,
        }
        Ok(out.flush()?)
    }
}

fn judge(record: &Record) -> Result<Verdict> {
    let (rules, seats) = (&record.header.rules, record.header.players.len());
    ensure!(
        seats == 2,
        "best play is known for two players, and this table seats {seats}"
    );
    let start = GameState::new(rules.clone(), seats)?;
    Ok(exact::review(
        &Solution::new(rules)?,
        &start,
        &record.events,
    )?)
}

fn to_json(record: &Record, verdict: Option<&Verdict>) -> Value {
    let mistakes = verdict.into_iter().flat_map(Verdict::mistakes).map(|made| {
        json!({
            "player": made.seat,
            "score": made.mistake.score,
            "opponent": made.mistake.opponent,
            "turn": made.mistake.turn,
            "cost": made.mistake.cost,
            "played": if made.mistake.rolled { "roll" } else { "hold" },
        })
    });
    let mut object = result::summary(&record.header, &record.state, 0);
    object["mistakes"] = mistakes.collect();
    object["start"] = json!(verdict.and_then(|verdict| verdict.chances().first()));
    object["end"] = json!(verdict.and_then(|verdict| verdict.chances().last()));
    object["luck"] = json!(verdict.map(|verdict| [verdict.luck(0), verdict.luck(1)]));
    object["cost"] = json!(verdict.map(|verdict| [verdict.cost(0), verdict.cost(1)]));
    object
}
