//! The record of a game: JSON Lines, a header and then one line for each move.

mod header;
mod moves;

pub use self::header::Header;
pub use self::moves::Move;

/// The whole record of a game, as a file would hold it.
pub fn to_string(header: &Header, events: &[pig_core::Event]) -> String {
    let moves = events
        .iter()
        .map(|event| format!("{}\n", Move::from(event)));
    std::iter::once(format!("{header}\n"))
        .chain(moves)
        .collect()
}
