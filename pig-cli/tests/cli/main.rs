//! Runs `pig-cli` as a user would.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod advise;
mod arguments;
mod coach;
mod house_rules;
mod play;
mod players;
mod record;
mod rematch;
mod resume;
mod review;
mod setup;
mod stop;
mod support;
mod terminal;
