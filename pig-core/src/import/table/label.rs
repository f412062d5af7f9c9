//! The label of a band of scores: `40`, `40-49`, `80+` or `opp 40`.

use crate::import::sheet::{Row, plain, whole_number};

/// Words that would change what the number after them means.
const COMPARISONS: [&str; 8] = [
    "under", "below", "over", "above", "than", "to", "max", "most",
];

/// Words that make a label something else than a banked score.
const OTHER_QUANTITIES: [&str; 6] = ["turn", "need", "lead", "ahead", "behind", "togo"];

#[derive(Clone, Debug)]
pub(super) struct Label {
    /// What stands before the number, without case or punctuation.
    pub(super) word: String,
    pub(super) start: u32,
    pub(super) end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// Where the next band starts, if there is one.
    Unsaid,
    /// This is its last score.
    At(u32),
    Never,
}

impl Label {
    pub(super) fn new(start: u32, end: End) -> Self {
        let word = String::new();
        Self { word, start, end }
    }

    pub(super) fn read(row: &Row, column: usize) -> Result<Self, String> {
        let text = row.numeral(column);
        match whole_number(text) {
            Ok(start) => Ok(Self::new(start, End::Unsaid)),
            Err(problem) if row.number(column).is_some() => Err(row.complaint(column, &problem)),
            Err(_) => Self::parse(&text.to_lowercase()).ok_or_else(|| {
                let mut problem = "must be a score, such as 20, 20-29 or 80+".to_owned();
                if text.contains(['-', '/']) && text.contains(|c: char| c.is_ascii_digit()) {
                    problem += "; a spreadsheet turns 10-19 into a date, but not 10 to 19";
                }
                row.complaint(column, &problem)
            }),
        }
    }

    /// As [`read`](Self::read), but refuses a label such as `turn 10` or `needs 20`.
    pub(super) fn of_score(row: &Row, column: usize) -> Result<Self, String> {
        let label = Self::read(row, column)?;
        if OTHER_QUANTITIES
            .iter()
            .any(|word| label.word.contains(word))
        {
            let problem = "is no banked score; label one edge with your own scores and the other \
                           with the opponent's, and write `score \\ opponent` in the corner";
            return Err(row.complaint(column, problem));
        }
        Ok(label)
    }

    fn parse(text: &str) -> Option<Self> {
        let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let word = before.trim_end_matches(['<', '>', '=', '≤', '≥', ':', ' ']);
        let is_word = word.chars().next().is_none_or(char::is_alphabetic)
            && word
                .chars()
                .all(|c| c.is_alphabetic() || " _.'’".contains(c))
            && !word
                .split([' ', '_'])
                .any(|part| COMPARISONS.contains(&part));
        if !is_word {
            return None;
        }
        let digits = rest.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, after) = rest.split_at(digits.unwrap_or(rest.len()));
        let number = whole_number(number).ok()?;
        let (start, end) = match (before[word.len()..].trim(), after.trim()) {
            ("" | "=" | ":", "") => (number, End::Unsaid),
            ("" | "=" | ":", "+" | "or more" | "and up") | (">=" | "≥", "") => {
                (number, End::Never)
            }
            (">", "") => (number.checked_add(1)?, End::Never),
            ("<=" | "≤", "") => (0, End::At(number)),
            ("<", "") => (0, End::At(number.checked_sub(1)?)),
            ("" | "=" | ":", after) => {
                let last = after.strip_prefix(['-', '–', '—']);
                let last = whole_number(last.or(after.strip_prefix("to"))?.trim()).ok()?;
                (number, (last >= number).then_some(End::At(last))?)
            }
            _ => return None,
        };
        let word = plain(word);
        Some(Self { word, start, end })
    }
}
