//! Formulas, tables, programs, rosters and rules files, through the public API.

#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod formulas;
mod notes;
#[cfg(unix)]
mod programs;
mod refusals;
mod rosters;
mod rules;
mod shapes;
mod tables;
mod titles;

use std::sync::{Arc, mpsc};

use pig_core::external::Loader;
use pig_core::{Error, Result, Rules, Strategy, StrategySpec, exact};
use proptest::test_runner::{Config, RngSeed};

type Loaded = Result<Arc<dyn Strategy>>;

fn to(goal: u32) -> Rules {
    Rules::default().with_goal(goal).unwrap()
}

fn load(name: &str, rules: &Rules) -> Loaded {
    Loader::new().load(&name.parse::<StrategySpec>()?, rules)
}

/// What `work` gives with a loader, and the notes that the loader made meanwhile.
fn noting<T>(work: impl FnOnce(Loader) -> T) -> (T, Vec<String>) {
    let (sender, notes) = mpsc::channel();
    let result = work(Loader::new().with_notes(move |line| sender.send(line.to_owned()).unwrap()));
    (result, notes.try_iter().collect())
}

/// Asserts that `ours` has the exact results of the strategy named `built_in`, from both seats.
#[track_caller]
fn assert_plays_like(ours: &dyn Strategy, built_in: &str, rules: &Rules) {
    let opponent = load("watch:6,7,3", rules).unwrap();
    let ours = exact::duel(&ours, &opponent, rules).unwrap();
    let theirs = exact::duel(&load(built_in, rules).unwrap(), &opponent, rules).unwrap();
    let gap =
        (ours.as_first() - theirs.as_first()).abs() + (ours.as_second() - theirs.as_second()).abs();
    assert!(gap < 1e-12, "{gap} away from {built_in} under {rules}");
}

/// Asserts that the result is an error whose message has each of `parts`.
#[track_caller]
fn assert_refused<T>(result: Result<T>, parts: &[&str]) -> Error {
    let Err(error) = result else {
        panic!("accepted, where {parts:?} was expected")
    };
    let message = error.to_string();
    assert!(
        parts.iter().all(|part| message.contains(part)),
        "{parts:?} is not in: {message}"
    );
    error
}

/// The same text as people and spreadsheets might save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut savings: Vec<Vec<u8>> = vec![
        utf16(
            &format!("\u{FEFF}{}", text.replace(',', "\t")),
            u16::to_le_bytes,
        ),
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        format!("Café\n{text}")
            .chars()
            .map(|symbol| symbol as u8)
            .collect(),
    ];
    let texts = [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace(',', ";"),
        text.replace(',', ";").replace("0;", "0,0;"),
        text.replace("0,", "0.0,"),
        text.replace("10,", "1.000000e+01,"),
        text.replace(',', " ,\u{A0}"),
        format!(",{}", text.replace('\n', ",,\n\n,,,\n,")),
        text.to_uppercase(),
        format!("sep=,\n\"Pig; our\nplan\",2026\n\n{text}"),
    ];
    savings.extend(texts.into_iter().map(String::into_bytes));
    savings
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
