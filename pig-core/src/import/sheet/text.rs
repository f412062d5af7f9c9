//! A file's text, in whichever encoding a spreadsheet saved it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, ISO_8859_4, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1254, WINDOWS_1257,
};

use super::rows::line_breaks;

pub(super) const SAVE_AS: &str = "save it as \"CSV UTF-8\"";

/// Text, and the name of its encoding if that had to be guessed.
type Decoded = (String, Option<&'static str>);

/// Reads a text file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> Result<Decoded, String> {
    let unreadable = |error: io::Error| format!("it cannot be read: {error}; check the path");
    // Opening a pipe or a terminal could wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file; name a CSV file".to_owned());
    }
    check_size(metadata.len(), limit)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    decode(bytes)
}

pub(super) fn check_size(bytes: u64, limit: u64) -> Result<(), String> {
    if bytes <= limit {
        return Ok(());
    }
    let limit = limit >> 20;
    Err(format!(
        "it is larger than the limit of {limit} MiB; drop the columns that are not needed"
    ))
}

fn decode(mut bytes: Vec<u8>) -> Result<Decoded, String> {
    // The signatures of .xlsx and .ods, and of .xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(format!("it is a workbook, not CSV; {SAVE_AS}"));
    }
    let (declared, mark) = Encoding::for_bom(&bytes).unzip();
    bytes.drain(..mark.unwrap_or(0));
    let (text, guessed) = match declared.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => {
            let text = encoding
                .decode_without_bom_handling_and_without_replacement(&bytes)
                .ok_or_else(|| format!("it is damaged {} text; {SAVE_AS}", encoding.name()))?;
            (text.into_owned(), None)
        }
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => decode_older(error.as_bytes()),
        },
    };
    if let Some((before, _)) = text.split_once('\0') {
        let line = line_breaks(before) + 1;
        return Err(format!(
            "line {line}: a zero byte shows that this is not text; {SAVE_AS}"
        ));
    }
    Ok((text, guessed))
}

/// In UTF-16, digits and separators have a zero byte, and its place gives the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 1024;
    let zeros = |side| {
        bytes
            .iter()
            .take(SAMPLE)
            .skip(side)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    let is_utf16 = even.max(odd) > bytes.len().min(SAMPLE) / 8;
    is_utf16.then_some(if even > odd { UTF_16BE } else { UTF_16LE })
}

/// Decodes line by line, since one line added in an older encoding must not garble the others.
fn decode_older(bytes: &[u8]) -> Decoded {
    /// Enough lines to tell by. The detector is slow.
    const SAMPLE: usize = 2_000;
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let older = lines().filter(|line| str::from_utf8(line).is_err());
    let encoding = guess(&older.take(SAMPLE).collect::<Vec<_>>().concat());
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    (lines().map(decode).collect(), Some(encoding.name()))
}

/// A name or two can be too little for the detector, which takes Иван for Èâàí and Hélène for
/// Hélčne. So its choice among Latin encodings is checked.
fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let latin = [
        ISO_8859_2,
        ISO_8859_4,
        WINDOWS_1250,
        WINDOWS_1252,
        WINDOWS_1254,
        WINDOWS_1257,
    ];
    if !latin.contains(&detected) {
        return detected;
    }
    let western = WINDOWS_1252.decode_without_bom_handling(sample).0;
    let mut words = western.split(|symbol: char| !symbol.is_alphabetic());
    let is_usual =
        |symbol: char| symbol.is_ascii() || "àáâãäåæçèéêëìíîïñòóôöùúüß’–".contains(symbol);
    if words.any(|word| word.chars().count() > 1 && !word.contains(|c: char| c < 'À')) {
        // No Western word is all accents, and Cyrillic is the likeliest of the other alphabets.
        WINDOWS_1251
    } else if western.to_lowercase().chars().all(is_usual) {
        WINDOWS_1252
    } else {
        detected
    }
}
