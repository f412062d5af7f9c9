//! A game: its state, what happens in it, and the driver that brings players and dice to it.

mod driver;
mod event;
mod seat;
mod state;

pub use driver::PigGame;
pub use event::{Event, Turn, TurnEnd};
pub use seat::Seat;
pub use state::GameState;
