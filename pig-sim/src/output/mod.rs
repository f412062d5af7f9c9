//! How answers are shown: results on standard output, notes and progress on standard error.

mod document;
mod fields;
pub mod file;
pub mod head_starts;
mod histogram;
mod json;
pub mod markdown;
pub mod pairs;
mod setup;
mod spreadsheet;
mod terminal;
pub mod words;

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, Result};
use pig_support::exit::Closed;
use pig_support::notes;
pub use pig_support::notes::{inform, note};
pub use pig_support::progress;
use serde::Serialize;
use serde_json::{Map, Value};

pub use self::document::{Block, Cell, Document, Table};
pub use self::fields::Fields;
pub use self::histogram::histogram;
pub use self::setup::Setup;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST_PARAGRAPH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Json,
    Csv,
    Markdown,
}

/// What it takes to repeat a run. It opens the JSON object, and ends every row of CSV.
pub type Setting = Map<String, Value>;

impl Format {
    /// Prints the result of a command. `document` is for `table` and `markdown`. It and `csv` are
    /// built only if they are wanted, since a sweep can have a million rows.
    pub fn print(
        self,
        setting: Setting,
        document: impl FnOnce() -> Document,
        csv: impl FnOnce() -> Table,
        json: impl Serialize,
    ) -> Result<()> {
        let out = &mut BufWriter::new(anstream::stdout().lock());
        let written = match self {
            Self::Table => terminal::write(out, &document(), paragraph_width()),
            Self::Markdown => markdown::write(out, &document()),
            Self::Csv => spreadsheet::write(&mut *out, &csv(), &setting),
            Self::Json => json::write(
                out,
                &Object {
                    setting,
                    json,
                    notes: notes::all(),
                },
            ),
        };
        let written = written.and_then(|()| out.flush());
        written
            .context("cannot write to standard output")
            .map_err(on_stdout)
    }

    /// Adds to `document` what a reader must know. JSON and CSV have no prose, so there it is a note.
    pub fn caveat(self, document: &mut Document, text: Option<&str>) {
        match (text, self) {
            (Some(text), Self::Json | Self::Csv) => note(text),
            (Some(text), _) => document.say(text),
            (None, _) => {}
        }
    }
}

#[derive(Serialize)]
struct Object<J> {
    #[serde(flatten)]
    setting: Setting,
    #[serde(flatten)]
    json: J,
    notes: Vec<String>,
}

/// Marks a closed standard output. Any other closed pipe is a failure, since results are lost.
pub fn on_stdout(error: impl Into<anyhow::Error>) -> anyhow::Error {
    let error = error.into();
    match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Closed.into(),
        _ => error,
    }
}

/// Text for a pipe or a file is not wrapped, so that it can be searched.
fn paragraph_width() -> usize {
    if io::stdout().is_terminal() {
        textwrap::termwidth().min(WIDEST_PARAGRAPH)
    } else {
        usize::MAX
    }
}
