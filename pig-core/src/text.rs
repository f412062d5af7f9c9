//! Text that this workspace's programs must read and write alike. Not part of the stable API.

use std::num::{IntErrorKind, ParseIntError};
use std::time::Duration;

/// Replaces whatever could move a terminal's cursor or reorder its text.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| match c {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            c if c.is_control() => char::REPLACEMENT_CHARACTER,
            c => c,
        })
        .collect()
}

/// Someone else's text, made short and safe enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Writes a number with commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 game`, `1,000 games`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// Reads points, sides or a face. A refusal does not offer the range of a `u32`, which is far
/// wider than any game allows.
pub fn whole_number(text: &str) -> Result<u32, &'static str> {
    text.trim()
        .parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => "no game has a number this large; give a smaller one",
            _ if is_grouped(text) => "write it with digits only, such as 1000",
            _ => "give a whole number that is not negative, such as 6",
        })
}

/// Whether it is a number such as `1,000`, `1.000` or `1 000`.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.trim().split(|symbol: char| !symbol.is_alphanumeric());
    let is_number = |group: &str| group.parse::<u16>().is_ok();
    groups.next().is_some_and(is_number) && groups.all(|group| group.len() == 3 && is_number(group))
}

/// A note on a CLOSE of `watch` that seems to be the score itself, as the classic assignment has it.
pub fn note_on_close(close: u32, goal: u32) -> Option<String> {
    let distance = goal.checked_sub(close)?;
    // Up to 50 is the usual range at any goal.
    (close > distance.max(50)).then(|| {
        format!(
            "CLOSE counts back from the goal, so {close} rolls for the goal from a score of \
             {distance}; for the assignment's {close}, write {distance}"
        )
    })
}

/// Reads a time limit in seconds, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 30")
}

/// The name that takes the fewest edits to reach from `typed`, and how many.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<(&'a str, usize)> {
    names
        .into_iter()
        .map(|name| (name, edits(typed, name)))
        .min_by_key(|&(_, edits)| edits)
}

/// Levenshtein distance.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.chars().count()).collect();
    for a in from.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, b) in to.chars().enumerate() {
            let replaced = diagonal + usize::from(a != b);
            diagonal = row[j + 1];
            row[j + 1] = replaced.min(diagonal + 1).min(row[j] + 1);
        }
    }
    row[row.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_do_not_survive() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}x"), "é\u{fffd}[2J \u{fffd}x");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_002_030), "1,002,030");
    }

    #[test]
    fn edits_are_counted() {
        assert_eq!(edits("kitten", "sitting"), 3);
        assert_eq!(edits("", "hold"), 4);
        assert_eq!(edits("xxhold", "hold"), 2);
    }
}
