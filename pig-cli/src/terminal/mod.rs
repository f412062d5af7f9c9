//! The game in a terminal.

mod coach;
mod console;
mod narrator;
mod picture;
mod players;
pub mod result;
mod session;
pub mod style;
mod user;

pub use self::console::{Console, buffered, note};
pub use self::narrator::{Narrator, describe};
pub use self::session::{Session, SessionArgs, resume_command};
