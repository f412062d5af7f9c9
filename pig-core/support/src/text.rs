//! Numbers and other people's text, as the programs read and write them.

use std::num::{IntErrorKind, ParseIntError};
use std::time::Duration;

use pig_core::study::ROUNDING;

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

/// A rate as `53.47%`. What is only nearly certain is not rounded to a certainty.
pub fn percent(rate: f64) -> String {
    match format!("{:.2}%", 100.0 * rate) {
        text if text == "0.00%" && rate > ROUNDING => "<0.01%".into(),
        text if text == "100.00%" && rate < 1.0 - ROUNDING => ">99.99%".into(),
        text => text,
    }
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

/// Reads a time limit in seconds, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 30")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        let shown = [0.0, 1e-6, 0.5, 1.0 - 1e-6, 1.0].map(percent);
        assert_eq!(shown, ["0.00%", "<0.01%", "50.00%", ">99.99%", "100.00%"]);
    }

    #[test]
    fn text_reads_as_in_the_librarys_messages() {
        let path = "é\x1b[2J\n\u{202e}x.csv";
        assert_eq!(printable(path), "é\u{fffd}[2J \u{fffd}x.csv");
        let table = format!("table:{path}").parse().unwrap();
        let loaded = pig_core::external::Loader::new().contender(&table, &Default::default());
        let refusal = loaded.unwrap_err().to_string();
        assert!(refusal.contains(&printable(path)), "{refusal}");

        let refusal = pig_core::Rules::default().with_goal(0).unwrap_err();
        let most = grouped(pig_core::limits::GOAL.into());
        assert!(most.contains(',') && refusal.to_string().contains(&most));
    }
}
