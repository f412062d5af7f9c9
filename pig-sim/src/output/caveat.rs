//! What a reader must know about an answer, in any format.

use super::{Format, note};

/// Passes `text` on for a document to say. JSON and CSV have no prose, so there it is a note.
pub fn caveat(text: Option<&'static str>, format: Format) -> Option<&'static str> {
    if let (Some(text), Format::Json | Format::Csv) = (text, format) {
        note(text);
    }
    text
}
