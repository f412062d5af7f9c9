//! A table of named seats: who starts, rematches and the win record.
//!
//! A [`Lineup`] says who plays what, a [`History`] adds the moves so far, and a [`Session`] brings
//! players and dice to them. Nothing here does I/O, reads a clock or draws a seed.
//!
//! ```
//! use pig_core::Rules;
//! use pig_core::session::{FirstPlayer, Lineup, Session};
//!
//! let seats = vec!["human:Ann".parse()?, "keep-pace".parse()?];
//! let lineup = Lineup::new(Rules::default(), seats)?.with_seed(42);
//! let mut session = Session::start(lineup, FirstPlayer::Listed)?;
//! while session.history().state().winner().is_none() {
//!     match session.waiting_for() {
//!         // A chat bot would return here, and go on when Ann answers.
//!         Some(_) if session.history().state().turn_total() >= 20 => session.hold()?,
//!         Some(_) => session.roll()?,
//!         None => session.step()?,
//!     };
//! }
//! session.rematch(0);
//! assert_eq!(session.history().lineup().names(), ["keep-pace", "Ann"]);
//! assert_eq!(session.standings().map(|(_, wins)| wins).sum::<u64>(), 1);
//! # Ok::<(), pig_core::Error>(())
//! ```

mod first_player;
mod history;
mod lineup;
mod seat_spec;
mod seating;
mod series;

pub use self::first_player::FirstPlayer;
pub use self::history::History;
#[cfg(feature = "record")]
pub(crate) use self::history::PlayerChange;
pub use self::lineup::Lineup;
pub use self::seat_spec::{NAME_LIMIT, SeatSpec};
pub use self::series::Session;
