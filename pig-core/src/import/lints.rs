//! Notes on a strategy's name or formula that is legal, and almost surely not what was meant.

use crate::formula::Formula;
use crate::text::{excerpt, note_on_close};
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
