//! Talks to a running `pig-cli gui` as its page does. The page itself is tested in `.ci/browser`.

#![cfg(feature = "gui")]
#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod games;
mod guards;
mod learn;
mod progress;
mod server;
mod start;
mod studies;
