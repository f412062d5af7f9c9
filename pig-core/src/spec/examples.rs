//! One strategy of each kind, for the messages about a wrong name.

pub(super) const BUILT_IN: &[&str] = &[
    "hold:20",
    "fastest",
    "four-turns",
    "watch:24,21,7",
    "keep-pace",
    "strategic",
    "nash",
    "counter:hold:20",
    "rolls:5",
    "random:0.8",
    "when:turn < 20",
];

pub(super) const LOADED: &[&str] = &[
    "table:grid.csv",
    "exec:python3 bot.py",
    "java:StrategicPlayer.java",
    "python:strategic_player.py",
    "live:python3 learner.py",
];

/// The word before the colon.
pub(super) fn kind(name: &str) -> &str {
    name.split_once(':').map_or(name, |(kind, _)| kind)
}

pub(super) fn of_kind(wanted: &str) -> Option<&'static str> {
    let mut all = BUILT_IN.iter().chain(LOADED).copied();
    all.find(|example| kind(example) == wanted)
}
