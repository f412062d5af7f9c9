//! Duels, sweeps, tournaments, races and handicaps, with the figures that `pig-sim` prints.
//!
//! ```
//! use pig_core::Rules;
//! use pig_core::study::{Entrant, Lab};
//!
//! let lab = Lab::exact(&Rules::default())?;
//! let ranking = lab.round_robin(Entrant::holds(23..=27)?)?.by_worst();
//! assert_eq!(ranking.standings[0].name, "hold:25");
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # The seed of each pairing
//!
//! Pairing `n` is [simulated](crate::simulate) with the seed `seed + n * 0x9E3779B97F4A7C15`,
//! modulo 2^64, and this will not change. Counting entrants from 0, `n` is 0 in a duel or a race, `a` for
//! entrant `a` against one opponent, and `b * (b - 1) / 2 + a` for `a < b` in a round robin.
//! In a [sweep in rounds](Lab::sweep_in_rounds), each round and each measure of its leader takes a
//! new `seed`, which follows from the one before.

pub(crate) mod contender;
mod cross_table;
mod duel;
mod enter;
mod entrant;
mod field;
mod figure;
mod handicap;
mod lab;
mod meter;
mod pairings;
mod race;
mod ranges;
mod ranking;
mod rounds;
mod side;
mod solo;

#[cfg(feature = "external")]
pub(crate) use self::contender::Pairing;
pub use self::cross_table::CrossTable;
pub use self::duel::DuelResult;
pub use self::entrant::Entrant;
pub use self::figure::{Figure, ROUNDING};
pub use self::handicap::{Handicap, handicap};
pub use self::lab::Lab;
pub use self::ranking::{Ranking, Standing};
pub use self::solo::SoloResult;
