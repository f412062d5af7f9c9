//! The record of a game: JSON Lines, a header and then one line for each move.

mod file;
mod header;
mod moves;
mod read;
#[cfg(test)]
mod tests;

pub use self::file::RecordFile;
pub use self::header::Header;
pub use self::moves::Move;
pub use self::read::Record;

/// The most bytes in a line that is read.
const LINE_LIMIT: u64 = 64 << 10;

/// The most bytes in a record that is read.
const SIZE_LIMIT: u64 = 128 << 20;

/// The whole record of a game, as a file would hold it.
#[cfg(any(test, feature = "gui"))]
pub fn to_string(header: &Header, events: &[pig_core::Event]) -> String {
    let moves = events
        .iter()
        .map(|event| format!("{}\n", Move::from(event)));
    std::iter::once(format!("{header}\n"))
        .chain(moves)
        .collect()
}
