//! How answers are shown: results on standard output, notes and progress on standard error.

mod caveat;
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

pub use self::caveat::caveat;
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

/// The result of a command.
pub trait Answer {
    fn setting(&self) -> Setting;

    /// For `table` and `markdown`.
    fn document(&self) -> Document;

    fn csv(&self) -> Table;

    fn json(&self) -> impl Serialize;
}

impl Format {
    pub fn print(self, answer: &impl Answer) -> Result<()> {
        let mut out = BufWriter::new(anstream::stdout().lock());
        let written = self.write(&mut out, answer).and_then(|()| out.flush());
        let written = written.context("cannot write to standard output");
        written.map_err(on_stdout)
    }

    fn write(self, out: &mut impl Write, answer: &impl Answer) -> io::Result<()> {
        #[derive(Serialize)]
        struct Object<A, B> {
            #[serde(flatten)]
            setting: A,
            #[serde(flatten)]
            result: B,
            notes: Vec<String>,
        }

        match self {
            Self::Table => terminal::write(out, &answer.document(), paragraph_width()),
            Self::Markdown => markdown::write(out, &answer.document()),
            Self::Csv => spreadsheet::write(out, &answer.csv(), &answer.setting()),
            Self::Json => {
                let (setting, result, notes) = (answer.setting(), answer.json(), notes::all());
                json::write(
                    out,
                    &Object {
                        setting,
                        result,
                        notes,
                    },
                )
            }
        }
    }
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
