//! The library as another crate sees it.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod best_play;
mod common;
mod dice;
mod duels;
mod game;
mod grading;
mod house_rules;
mod lots;
mod oracle;
#[path = "../../benches/common/pigs.rs"]
mod pigs;
mod progress;
mod reference;
mod rules;
mod simulation;
mod solitaire;
mod specs;
mod starts;
mod strategies;
#[path = "../../benches/common/textbook.rs"]
mod textbook;
mod turns;
