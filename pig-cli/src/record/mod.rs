//! The record of a game: JSON Lines, a header and then one line for each move.

mod header;
mod moves;

pub use header::Header;
pub use moves::Move;
use pig_core::Event;

/// The whole record of a game, as a file would hold it.
pub fn to_string(header: &Header, events: &[Event]) -> String {
    let moves = events
        .iter()
        .map(|event| format!("{}\n", Move::from(event)));
    std::iter::once(format!("{header}\n"))
        .chain(moves)
        .collect()
}
