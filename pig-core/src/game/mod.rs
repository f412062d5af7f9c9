//! The state of a game, and what happens in it.

mod event;
mod position;
#[cfg(feature = "serde")]
mod serialize;
mod state;

pub use self::event::{Event, Turn, TurnEnd};
pub use self::position::Position;
pub use self::state::GameState;
