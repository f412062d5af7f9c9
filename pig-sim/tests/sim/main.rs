//! Runs `pig-sim` as a user would.

#![allow(clippy::unwrap_used, reason = "a helper that panics fails its test")]

mod answers;
mod bad_input;
mod common;
mod contest;
mod duels;
#[cfg(unix)]
mod endings;
mod entries;
mod exploitability;
mod formats;
mod house_rules;
mod levels;
#[cfg(unix)]
mod live;
#[cfg(unix)]
mod out_files;
mod questions;
mod report;
mod roster;
mod single;
mod solo_ranking;
mod sweeps;
mod three_players;
mod tournament;
#[cfg(unix)]
mod unix;
