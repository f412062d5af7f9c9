//! Runs `pig-sim` as a user would.

#![allow(clippy::unwrap_used, reason = "a helper that panics fails its test")]

mod bad_input;
mod common;
mod duels;
#[cfg(unix)]
mod endings;
mod formats;
#[cfg(unix)]
mod out_files;
mod report;
mod roster;
mod single;
mod sweeps;
mod tournament;
#[cfg(unix)]
mod unix;
