//! A file's text, in whichever encoding it was saved.

use std::path::Path;
use std::{fs, io};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The text of a file.
#[derive(Debug)]
pub(crate) struct Text {
    /// Without any byte order mark.
    pub(crate) text: String,
    /// What to tell the user if the encoding had to be guessed.
    pub(crate) note: Option<String>,
}

/// Reads a text file of at most `limit` bytes. `format` is what to advise saving it as.
pub(crate) fn read(path: &Path, limit: u64, format: &str) -> Result<Text, String> {
    let unreadable = |error: io::Error| format!("it cannot be read: {error}; check the path");
    // Opening a pipe or a terminal could wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file; name a CSV file".to_owned());
    }
    check_size(metadata.len(), limit)?;
    decode(&fs::read(path).map_err(unreadable)?, format)
}

pub(crate) fn check_size(bytes: u64, limit: u64) -> Result<(), String> {
    if bytes <= limit {
        return Ok(());
    }
    let limit = limit >> 20;
    Err(format!(
        "it is larger than the limit of {limit} MiB; drop the columns that are not needed"
    ))
}

fn decode(bytes: &[u8], format: &str) -> Result<Text, String> {
    let fix = format!("save it as \"{format}\"");
    // The signatures of .xlsx and .ods, and of .xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(format!("it is a workbook, not text; {fix}"));
    }
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let guess = (!is_unicode).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    let (text, encoding, is_damaged) = guess.unwrap_or(UTF_8).decode(bytes);
    let name = encoding.name();
    if let Some((before, _)) = text.split_once('\0') {
        let line = line_breaks(before) + 1;
        return Err(format!(
            "line {line}: a zero byte shows that this is not text; {fix}"
        ));
    }
    if is_damaged {
        return Err(format!("it is damaged {name} text; {fix}"));
    }
    let note = guess.map(|_| {
        format!("it is not UTF-8, and was taken for {name}; if letters look wrong, {fix}")
    });
    let text = text.into_owned();
    Ok(Text { text, note })
}

/// Counts LF, CRLF and a lone CR as one each.
pub(crate) fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&index: &usize| match bytes[index] {
        b'\r' => bytes.get(index + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    (0..bytes.len()).filter(ends_line).count()
}
