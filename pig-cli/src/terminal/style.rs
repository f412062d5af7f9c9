//! Colours and small phrases. `anstream` takes the colours out where they are not wanted.

use anstyle::{AnsiColor, Style};
use pig_core::session::Lineup;
use pig_support::text::percent;
use unicode_width::UnicodeWidthStr;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();

/// The colour of a player. Red and green are kept for what happens to them.
pub fn player(number: usize) -> Style {
    use AnsiColor::{Blue, Cyan, Magenta, Yellow};
    let colours = [Cyan, Magenta, Yellow, Blue];
    colours[number % colours.len()].on_default().bold()
}

/// The spaces that take `text` to `width` columns.
pub fn gap(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// The first line about any game.
pub fn title(lineup: &Lineup) -> String {
    let seed = lineup.seed().map(|seed| format!(", seed {seed}"));
    let (rules, seed) = (lineup.rules(), seed.unwrap_or_default());
    format!("{STRONG}Pig: {rules}{STRONG:#}{seed}")
}

/// A value or a cost in a game of `players`: a chance or, alone, a bare number of turns.
pub fn amount(players: usize, value: f64) -> String {
    match (players, value) {
        (1, ..0.0005) if value > 0.0 => "<0.001".to_owned(),
        (1, 1e9..) => format!("{value:.3e}"),
        (1, _) => format!("{value:.3}"),
        _ => percent(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_cost_in_turns_never_reads_as_none() {
        let shown = [0.0, 1e-9, 3.0886, 2e12].map(|turns| amount(1, turns));
        assert_eq!(shown, ["0.000", "<0.001", "3.089", "2.000e12"]);
    }
}
