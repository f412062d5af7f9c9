//! Answers as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, NoControlCodes))?;
    writeln!(out)
}

/// JSON itself escapes only the control codes below the space, but terminals obey others too.
struct NoControlCodes;

impl Formatter for NoControlCodes {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|letter| {
            if letter.is_control() {
                write!(out, "\\u{:04x}", u32::from(letter))
            } else {
                write!(out, "{letter}")
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_code_is_escaped() {
        let mut out = Vec::new();
        write(&mut out, &"é\u{1b}\u{9b}").unwrap();
        assert_eq!(out, "\"é\\u001b\\u009b\"\n".as_bytes());
    }
}
