//! The result of a game, for programs.

use std::io::{self, Write};

use pig_core::GameState;
use serde_json::{Value, json};

use crate::args::Format;
use crate::record::Header;
use crate::seat::SeatSpec;

/// Who played, and how the game stands, in playing order from seat `first`.
pub fn summary(header: &Header, state: &GameState, first: usize) -> Value {
    let header = header.starting_from(first);
    let in_order = |numbers: &[u32]| [&numbers[first..], &numbers[..first]].concat();
    let seats = header.players.len();
    json!({
        "players": header.players.iter().map(SeatSpec::to_string).collect::<Vec<_>>(),
        "scores": in_order(state.scores()),
        "turns": in_order(state.turns()),
        "winner": state.winner().map(|seat| (seat + seats - first) % seats),
        "seed": header.seed,
    })
}

/// Prints the summary if JSON was asked for. People have had the result from the narrator.
pub fn print(header: &Header, state: &GameState, first: usize, format: Format) -> io::Result<()> {
    match format {
        Format::Text => Ok(()),
        Format::Json => writeln!(io::stdout(), "{}", summary(header, state, first)),
    }
}
