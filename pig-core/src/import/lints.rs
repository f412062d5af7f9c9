//! Notes on a strategy's name or formula that is legal, and almost surely not what was meant.

use crate::formula::Formula;
use crate::text::excerpt;
use crate::{Rules, StrategySpec};

pub(crate) fn notes(spec: &StrategySpec, rules: &Rules) -> Vec<String> {
    let notes = match spec {
        StrategySpec::Formula(text) => Formula::new(text).map_or(Vec::new(), |it| it.lints(rules)),
        StrategySpec::Watch(player) => Vec::from_iter(note_on_close(player.close(), rules.goal())),
        _ => Vec::new(),
    };
    let named = |note| format!("{}: {note}", excerpt(&spec.to_string()));
    notes.into_iter().map(named).collect()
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
