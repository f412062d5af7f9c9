//! The formats in which learning agents are saved. They are refused by name, since an error about
//! one of their "cells" would help nobody.

use std::path::Path;

use crate::import::sheet::Sheet;
use crate::limits::TABLE_BYTES;
use crate::{Error, Result};

/// Opens a table's file, unless its ending shows that it is no spreadsheet.
pub(crate) fn open(path: &Path) -> Result<Sheet> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let format = match ending.to_str() {
        Some("json" | "jsonl") => "JSON",
        Some("npy" | "npz") => "a NumPy file",
        Some("pkl" | "pickle") => "a Python pickle",
        _ => return Sheet::read(path, TABLE_BYTES),
    };
    Err(Error::file(path, &refusal(format)))
}

/// Refuses JSON that was pasted, or saved under another ending.
pub(super) fn check_text(text: &str) -> Result<(), String> {
    match text.trim().as_bytes() {
        [b'{', .., b'}'] | [b'[', .., b']'] => Err(refusal("JSON")),
        _ => Ok(()),
    }
}

fn refusal(format: &str) -> String {
    format!(
        "it is {format}, and a table is CSV; load the policy in Python as an array or a function, \
         and write a table with `pig_core.save_table(policy, \"policy.csv\")`"
    )
}
