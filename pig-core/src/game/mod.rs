//! A game: its state, what happens in it, and [`PigGame`], which brings players and dice to it.

mod event;
mod pig_game;
mod position;
mod seat;
#[cfg(feature = "serde")]
mod serialize;
mod situation;
mod state;

pub use self::event::{Event, Turn, TurnEnd};
pub use self::pig_game::PigGame;
pub use self::position::Position;
pub use self::seat::Seat;
pub(crate) use self::situation::Probe;
pub use self::situation::Situation;
pub use self::state::GameState;
