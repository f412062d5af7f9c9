//! The game in a terminal.

mod coach;
mod console;
mod host;
mod keyboard;
mod narrator;
mod picture;
mod players;
pub mod result;
pub mod rulebook;
mod solver;
pub mod style;
mod user;

pub use self::console::{Console, buffered};
pub use self::host::{Host, HostArgs, resume_command};
pub use self::narrator::Narrator;
