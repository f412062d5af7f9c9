//! The library as another crate sees it.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod best_play;
mod coach;
mod common;
mod dice;
mod duels;
mod game;
mod grading;
mod house_rules;
mod levels;
mod oracle;
#[path = "../../benches/common/pigs.rs"]
mod pigs;
mod progress;
mod randomised;
mod reasons;
mod reference;
mod rules;
mod simulation;
mod solitaire;
mod specs;
mod starts;
mod strategies;
mod sweeps;
#[path = "../../benches/common/textbook.rs"]
mod textbook;
#[path = "../../benches/common/textbook_three.rs"]
mod textbook_three;
mod three_players;
mod turns;
