//! From a formula's text to its words, numbers and symbols.

use super::{Fraction, SyntaxError, VOCABULARY};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// As it was typed, but with a symbol such as `≤` in ASCII.
    pub(super) text: String,
    /// The place of its first character, from 1. The end is at the last character.
    pub(super) place: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    /// Wider than a formula's numbers, since a minus sign may yet bring it within range.
    Integer(i128),
    Decimal(Fraction),
    Word,
    Symbol,
    End,
}

/// The symbols of two characters. The last few are other languages', and read only to be named.
const PAIRS: [&str; 12] = [
    "<=", ">=", "==", "!=", "&&", "||", "**", "<<", ">>", "<>", "=<", "=>",
];

impl Token {
    pub(super) fn error(&self, problem: impl Into<String>) -> SyntaxError {
        SyntaxError::at(self.place, problem)
    }

    pub(super) fn too_large(&self) -> SyntaxError {
        self.error(format!(
            "`{}` does not fit in 64 bits with a sign; use a smaller number",
            self.text
        ))
    }
}

/// The tokens of `text`, of which the last is the end.
pub(super) fn split(text: &str) -> Result<Vec<Token>, SyntaxError> {
    let mut tokens = Vec::new();
    let (mut rest, mut place) = (text, 1);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if let Some(text) = in_ascii(first) {
            let (kind, text) = (Kind::Symbol, text.to_owned());
            tokens.push(Token { kind, text, place });
        } else if !first.is_whitespace() {
            let (kind, text) =
                token(rest, first).map_err(|problem| SyntaxError::at(place, problem))?;
            length = text.len();
            let text = text.to_owned();
            tokens.push(Token { kind, text, place });
        }
        place += rest[..length].chars().count();
        rest = &rest[length..];
    }
    tokens.push(Token {
        kind: Kind::End,
        text: String::new(),
        place: place - 1,
    });
    Ok(tokens)
}

/// The operator for a symbol that tablets and word processors type.
pub(super) fn in_ascii(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '×' => "*",
        '÷' => "/",
        '−' | '–' => "-",
        _ => return None,
    })
}

/// The token at the start of `text`, whose first character is `first`.
fn token(text: &str, first: char) -> Result<(Kind, &str), String> {
    match first {
        '0'..='9' | '.' => {
            let text = numeral(text);
            Ok((number(text)?, text))
        }
        'a'..='z' | 'A'..='Z' | '_' => {
            let end = text.find(|symbol| !is_in_word(symbol));
            Ok((Kind::Word, &text[..end.unwrap_or(text.len())]))
        }
        // Python's division and C's comment look alike, so neither is taken for the other.
        '/' if text[1..].starts_with(['/', '*']) => {
            Err("write one / to divide, and floor(a / b) to round down".to_owned())
        }
        _ if "+-*/%<>=!&|(),".contains(first) => {
            let pair = PAIRS.into_iter().find(|pair| text.starts_with(pair));
            Ok((Kind::Symbol, pair.unwrap_or(&text[..1])))
        }
        _ => Err(format!("`{first}` is not allowed; {VOCABULARY}")),
    }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// All that is joined to the number at the start of `text`, so that `2turn` is refused as a whole.
fn numeral(text: &str) -> &str {
    let end = text.char_indices().find(|&(index, symbol)| {
        let before = &text[..index];
        let in_exponent = before.ends_with(['e', 'E']) && !before.contains(['x', 'X']);
        !(is_in_word(symbol) || symbol == '.' || in_exponent && "+-".contains(symbol))
    });
    &text[..end.map_or(text.len(), |(index, _)| index)]
}

fn number(text: &str) -> Result<Kind, String> {
    let plain = text.replace('_', "").to_ascii_lowercase();
    let (radix, digits) = match plain.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, plain.as_str()),
    };
    if !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix)) {
        // Only its size can be wrong, which the parser checks.
        let number = i128::from_str_radix(digits, radix);
        return Ok(Kind::Integer(number.unwrap_or(i128::MAX)));
    }
    Fraction::from_decimal(&plain)
        .map(Kind::Decimal)
        .ok_or_else(|| {
            format!(
                "`{text}` is not a number of up to 38 digits, such as 20 or 0.5; to multiply, write *"
            )
        })
}
