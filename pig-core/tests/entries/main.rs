//! Entries and folders of submissions, through the public API.
//!
//! Tests that need Java or Python are ignored here, and run by `.ci/contest`.

#![cfg(feature = "external")]
#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod class;
mod hints;
mod isolation;
mod java;
#[cfg(unix)]
mod live;
mod notes;
mod python;
mod real_games;
mod submissions;
#[cfg(windows)]
mod windows;

use pig_core::Rules;

fn to(goal: u32) -> Rules {
    Rules::default().with_goal(goal).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let has_all = parts.iter().all(|part| text.contains(part));
    assert!(has_all, "{parts:?} is not in: {text}");
}
