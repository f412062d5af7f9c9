//! The text of a file that the user has chosen.

use base64::prelude::{BASE64_STANDARD, Engine};
use pig_core::text::{self, Text, excerpt};
use serde_json::{Value, json};

use super::failure::{Failure, Result};
use super::fields::{Fields, TEXT_LIMIT, too_large};

/// Decodes the bytes in `file`, which come as Base64, as the terminal decodes those on a disk.
pub fn file(fields: &mut Fields) -> Result<Value> {
    let refusal = |cause: String| Failure::bad_request(cause).at("file");
    let bytes = (BASE64_STANDARD.decode(fields.needed("file")?))
        .map_err(|error| refusal(format!("the file is not Base64: {error}")))?;
    if bytes.len() > TEXT_LIMIT {
        return Err(too_large());
    }
    let format = fields.text("format")?;
    let format = excerpt(format.as_deref().unwrap_or("UTF-8"));
    let Text { text, note } = text::decode(&bytes, &format).map_err(refusal)?;
    Ok(json!({ "text": text, "notes": Vec::from_iter(note) }))
}
