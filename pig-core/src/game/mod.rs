//! A game: its state, what happens in it, and the driver that brings players and dice to it.

mod driver;
mod event;
mod position;
mod seat;
#[cfg(feature = "serde")]
mod serialize;
mod state;

pub use self::driver::PigGame;
pub use self::event::{Event, Turn, TurnEnd};
pub use self::position::Position;
pub use self::seat::Seat;
pub(crate) use self::seat::names as seat_names;
pub use self::state::GameState;
