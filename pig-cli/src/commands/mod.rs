//! The commands of the terminal, one to a file.

pub mod advise;
pub mod play;
pub mod resume;
pub mod review;
pub mod setup;
