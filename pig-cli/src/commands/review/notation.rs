//! A move in a few characters.

use pig_core::{Event, Roll, Rules, TurnEnd};
use pig_support::words;

use crate::terminal::style::{BAD, NOTE};

/// One move, after a space: `5`, `hold?!`, `1 bust`, `3+3 (forced to roll)` or `[snouter]+10`.
pub fn notation(event: &Event, severity: Option<&str>, rules: &Rules) -> String {
    let played = event
        .roll()
        .map_or("hold".to_owned(), |roll| rolled(roll, rules));
    // The marks of chess.
    let mark = match severity {
        None => String::new(),
        Some("inaccuracy") => format!("{NOTE}?!{NOTE:#}"),
        Some("mistake") => format!("{BAD}?{BAD:#}"),
        Some(_) => format!("{BAD}??{BAD:#}"),
    };
    let ending = match event.ended_turn().map(|turn| turn.end) {
        Some(TurnEnd::Bust) => " bust",
        Some(TurnEnd::Wiped) => " wiped",
        Some(TurnEnd::Won) => " won",
        _ if matches!(event, Event::Rolled { forced: true, .. }) => " (forced to roll)",
        _ => "",
    };
    format!(" {played}{mark}{ending}")
}

fn rolled(roll: &Roll, rules: &Rules) -> String {
    let points = rules.outcome(roll).ok().and_then(|it| it.points());
    match (words::row_name(rules, roll), points) {
        _ if rules.table().is_none() => roll.to_string(),
        (Some(name), Some(points)) => format!("[{name}]+{points}"),
        (Some(name), None) => format!("[{name}]"),
        (None, points) => format!("+{}", points.unwrap_or(0)),
    }
}
