//! A table of named seats: who starts, rematches, the win record and the coach.
//!
//! A [`Lineup`] says who plays what, a [`History`] adds the moves so far, and a [`Session`] brings
//! players and dice to them. Nothing here does I/O, reads a clock or draws a seed.
//!
//! ```
//! use pig_core::session::{First, Lineup, Session};
//! use pig_core::{Rules, StrategySpec};
//!
//! let specs: [StrategySpec; 2] = ["hold:20".parse()?, "keep-pace".parse()?];
//! let players = vec![specs[0].build()?, specs[1].build()?];
//! let lineup = Lineup::new(Rules::default(), specs.map(Into::into).into())?.with_seed(42);
//! let mut session = Session::new(lineup, First::Listed, players)?;
//! while session.history().state().winner().is_none() {
//!     session.step()?;
//! }
//! session.rematch(0);
//! assert_eq!(session.history().lineup().names(), ["keep-pace", "hold:20"]);
//! assert_eq!(session.standings().map(|seat| seat.wins).sum::<u64>(), 1);
//! # Ok::<(), pig_core::Error>(())
//! ```

mod coach;
mod first;
mod history;
mod lineup;
mod opponent;
mod seat_spec;
mod sitting;

pub use self::coach::Decision;
pub use self::first::First;
pub use self::history::History;
pub use self::lineup::Lineup;
pub use self::opponent::Opponent;
pub use self::seat_spec::{NAME_LIMIT, SeatSpec};
pub use self::sitting::{Session, Standing};
