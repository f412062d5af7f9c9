//! A move in a few characters.

use pig_core::{Event, Roll, Rules, TurnEnd};

use crate::terminal::rulebook;
use crate::terminal::style::BAD;

/// One move, after a space: `5`, `hold?`, `1 bust`, `3+3 (forced to roll)` or `[snouter]+10`.
pub fn notation(event: &Event, is_mistake: bool, rules: &Rules) -> String {
    let played = event
        .roll()
        .map_or("hold".to_owned(), |roll| rolled(roll, rules));
    let mark = if is_mistake {
        format!("{BAD}?{BAD:#}")
    } else {
        String::new()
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
    match (
        rulebook::fallen(roll, rules),
        rulebook::row_points(roll, rules),
    ) {
        (Some(faces), _) if rules.table().is_none() => faces,
        (Some(name), Some(points)) => format!("[{name}]+{points}"),
        (Some(name), None) => format!("[{name}]"),
        (None, points) => format!("+{}", points.unwrap_or(0)),
    }
}
