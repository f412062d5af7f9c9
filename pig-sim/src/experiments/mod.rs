//! What is asked of `pig-core`, and how its answers are combined. The commands and the report
//! share this code, which is why each command in the report gives the report's figures.

mod contest;
mod cross_table;
mod duel;
mod entrant;
mod figure;
mod lab;
mod pairs;
mod ranking;
mod solo;
pub mod sweep;

pub use self::contest::{Contest, Failure, check_pairings, pairings_among};
pub use self::cross_table::CrossTable;
pub use self::duel::{Duel, Seating};
pub use self::entrant::Entrant;
pub use self::figure::{Figure, ROUNDING, Verdict};
pub use self::lab::{GAMES, Lab, Method};
pub use self::pairs::Pairs;
pub use self::ranking::{Standing, rank};
pub use self::solo::Solo;
