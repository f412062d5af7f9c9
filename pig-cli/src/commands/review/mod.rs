//! `pig-cli review`: a recorded game, move by move.

mod json;
mod notation;
mod stints;
mod text;
mod verdict;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use pig_support::notes::{inform, note};
use pig_support::words;

use self::verdict::Verdict;
use crate::args::{Format, RecordedRules};
use crate::record_file;
use crate::terminal::buffered;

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
        let record = record_file::read(&self.file)?;
        record.notes().iter().for_each(inform);
        let history = &record.into_history();
        self.rules.check(history.lineup())?;
        let verdict = Verdict::of(history)
            .inspect_err(|why| inform(format_args!("the moves are replayed but not judged: {why}")))
            .ok();
        let mut out = buffered(io::stdout());
        match self.format {
            Format::Text => text::write(&mut out, history, verdict.as_ref())?,
            Format::Json => {
                let caveat = verdict
                    .as_ref()
                    .and_then(|it| words::caveat(it.coach.players()));
                caveat.into_iter().for_each(note);
                json::write(&mut out, history, verdict.as_ref())?;
            }
        }
        Ok(out.flush()?)
    }
}
