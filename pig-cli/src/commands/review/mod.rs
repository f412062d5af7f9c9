//! `pig-cli review`: a recorded game, move by move.

mod json;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use pig_core::GameState;
use pig_core::exact::{self, Review as Verdict, Solution};

use crate::args::{Format, RecordedRules};
use crate::record::Record;
use crate::terminal::{buffered, note};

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
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    rules: RecordedRules,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let record = Record::open(&self.file)?;
        self.rules.check(&record.header.rules)?;
        record.notes().for_each(note);
        let verdict = judge(&record)
            .inspect_err(|why| note(format_args!("the moves are replayed but not judged: {why}")))
            .ok();
        let mut out = buffered(io::stdout());
        match self.format {
            Format::Text => text::write(&mut out, &record, verdict.as_ref())?,
            Format::Json => json::write(&mut out, &record, verdict.as_ref())?,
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
    let solution = Solution::new(rules)?;
    Ok(exact::review(&start, &record.events, &solution)?)
}
