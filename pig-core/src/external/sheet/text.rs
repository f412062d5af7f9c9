//! A file's text, in whichever encoding a spreadsheet saved it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const SAVE_AS: &str = "save it as \"CSV UTF-8\"";

/// Reads a text file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> Result<String, String> {
    let unreadable = |error: io::Error| format!("it cannot be read: {error}; check the path");
    // Opening a pipe or a terminal could wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file; name a CSV file".to_owned());
    }
    if metadata.len() > limit {
        let limit = limit >> 20;
        return Err(format!(
            "it is larger than the limit of {limit} MiB; drop the columns that are not needed"
        ));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    decode(bytes)
}

fn decode(mut bytes: Vec<u8>) -> Result<String, String> {
    // The signatures of .xlsx and .ods, and of .xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(format!("it is a workbook, not CSV; {SAVE_AS}"));
    }
    let (declared, mark) = Encoding::for_bom(&bytes).unzip();
    bytes.drain(..mark.unwrap_or(0));
    let text = match declared.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) if encoding != UTF_8 => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .ok_or_else(|| format!("it is damaged {} text; {SAVE_AS}", encoding.name()))?
            .into_owned(),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| mixed(error.as_bytes())),
    };
    if let Some((before, _)) = text.split_once('\0') {
        let line = super::line_breaks(before) + 1;
        return Err(format!(
            "line {line}: a zero byte shows that this is not text; {SAVE_AS}"
        ));
    }
    Ok(text)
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

/// Decodes line by line, since one line added in Windows-1252 must not garble the others.
fn mixed(bytes: &[u8]) -> String {
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(decode)
        .collect()
}
