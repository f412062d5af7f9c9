//! Formulas in records of versions 1 and 2, where `/` between whole numbers dropped the remainder.

use super::{syntax, tokens};
use crate::limits::FORMULA_LENGTH;

/// The formula that plays today as `old` did then. Text that was no formula stays as it is.
pub(crate) fn migrate(old: &str) -> String {
    let mut text = Vec::from_iter(old.chars().map(String::from));
    if text.len() <= FORMULA_LENGTH {
        for span in syntax::truncating_divisions(old).unwrap_or_default() {
            let follows_word = old.chars().take(span.start).last();
            let space = if follows_word.is_some_and(char::is_alphanumeric) {
                " "
            } else {
                ""
            };
            text[span.start].insert_str(0, &format!("{space}trunc("));
            text[span.end - 1].push(')');
        }
    }
    text.concat()
}

/// Whether a reader of version 2 would misread or refuse `text`.
pub(crate) fn is_too_new(text: &str) -> bool {
    let is_new = |token: &tokens::Token| {
        let word = token.text.to_ascii_lowercase();
        matches!(word.as_str(), "/" | "trunc" | "int")
    };
    text.chars()
        .any(|symbol| tokens::in_ascii(symbol).is_some())
        || tokens::split(text).is_ok_and(|tokens| tokens.iter().any(is_new))
}
