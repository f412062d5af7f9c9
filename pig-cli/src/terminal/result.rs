//! The result of a game, for programs.

use std::io::{self, Write};

use pig_core::session::{History, SeatSpec};
use serde_json::{Value, json};

use crate::args::Format;
use crate::note::with_notes;

/// Who played, and how the game stands.
pub fn summary(history: &History) -> Value {
    let (lineup, state) = (history.lineup(), history.state());
    with_notes(json!({
        "players": Value::from_iter(lineup.players().iter().map(SeatSpec::to_string)),
        "scores": state.scores(),
        "turns": state.turns(),
        "winner": state.winner(),
        "seed": lineup.seed(),
    }))
}

/// Prints the summary if JSON was asked for. People have had the result from the narrator.
pub fn print(history: &History, format: Format) -> io::Result<()> {
    match format {
        Format::Text => Ok(()),
        Format::Json => writeln!(io::stdout(), "{}", summary(history)),
    }
}
