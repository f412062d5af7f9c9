//! Monte Carlo estimates, each with its 95% interval.
//!
//! ```
//! use pig_core::Rules;
//! use pig_core::simulate::{Simulation, first_advantage};
//! use pig_core::strategies::SimpleHoldPlayer;
//!
//! let simulation = Simulation::new(&Rules::default(), 100_000, 1)?;
//! let (mut first, mut second) = (SimpleHoldPlayer::new(20)?, SimpleHoldPlayer::new(20)?);
//! let (low, high) = first_advantage(&mut first, &mut second, &simulation)?.win_rate().ci95();
//! assert!(0.52 < low && high < 0.55);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Which games are played
//!
//! The seed fixes every game, whatever the platform, CPU or number of threads, and this will not
//! change. Games are played in batches of 128; the last may be shorter. Counting from 0, batch `n`
//! of the games that the first player named starts has the dice
//! [`Dice::stream(seed, 2 * n)`](crate::Dice::stream), and batch `n` of those that the other starts
//! has stream `2 * n + 1`. In a [`race`] of `p` players, batch `n` of those that seat `s` starts has
//! stream `p * n + s`. A batch is one [`PigGame`](crate::PigGame), reset before each game.
//!
//! If every player is a [`Strategy`](crate::Strategy), the batches are shared among threads, and
//! each thread plays many side by side. Any other [`PigPlayer`](crate::PigPlayer) plays
//! those same games one after another, in the order of the streams, and hears every event.

mod batches;
mod counts;
mod duel;
mod engine;
mod environment;
mod estimate;
mod kernel;
mod play;
mod race;
mod simulation;
mod solo;
mod stats;
#[cfg(test)]
mod tests;

#[cfg(feature = "external")]
pub(crate) use self::batches::BATCH_GAMES;
pub use self::duel::{Tally, compare_players, first_advantage};
pub use self::environment::Environment;
pub use self::estimate::Estimate;
pub(crate) use self::kernel::worth_tabulating;
pub use self::race::{First, race};
pub use self::simulation::Simulation;
pub use self::solo::solo;
pub use self::stats::SoloStats;
