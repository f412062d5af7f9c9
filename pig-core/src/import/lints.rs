//! Notes on a strategy's name or formula that is legal, and may not play as was meant.

use crate::formula::Formula;
use crate::spec::Kind;
use crate::text::excerpt;
use crate::{Level, Rules, StrategySpec};

pub(crate) fn notes(spec: &StrategySpec, rules: &Rules, players: usize) -> Vec<String> {
    let note = match &spec.0 {
        Kind::Formula(text) => Formula::new(text)
            .is_ok_and(|formula| formula.looks_inverted(rules))
            .then(|| {
                "it holds after the first roll at low turn totals, whatever the scores; a formula \
                 says when to roll, as in turn < 20, and not when to hold"
                    .to_owned()
            }),
        Kind::Watch(player) => note_on_close(player.close(), rules.goal()),
        Kind::Level(level @ Level::Perfect) => (spec.resolve(rules, players).0 != Kind::Nash)
            .then(|| format!("it {}", level.description(rules, players))),
        _ => None,
    };
    Vec::from_iter(note.map(|note| format!("{}: {note}", excerpt(&spec.to_string()))))
}

/// A note on a CLOSE of `watch` that seems to be the score itself, as the classic assignment has it.
fn note_on_close(close: u32, goal: u32) -> Option<String> {
    let distance = goal.checked_sub(close)?;
    // Up to 50 is the usual range at any goal.
    (close > distance.max(50)).then(|| {
        format!(
            "CLOSE counts back from the goal, so {close} rolls for the goal from a score of \
             {distance}; for the assignment's {close}, write {distance}"
        )
    })
}
