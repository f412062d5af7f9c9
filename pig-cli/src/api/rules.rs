//! Rules, as a request gives them and as an answer names them.

use std::hash::Hasher;

use fnv::FnvHasher;
use pig_core::{Rules, Throw, Variant};
use serde_json::{Value, json};

use super::caller::Caller;
use super::failure::{Blame, Result};
use super::fields::{Fields, as_number};

/// The most rows of an outcome table that an answer lists.
const MAX_LISTED_ROWS: usize = 20;

/// Which game is meant. What is left out is as on a bare command line.
pub fn read(fields: &mut Fields, caller: &Caller) -> Result<Rules> {
    let builder = Rules::builder()
        .goal(fields.number("goal")?)
        .sides(fields.number("sides")?)
        .bust(&fields.take("bust", as_faces)?.unwrap_or_default())
        .must_roll_doubles(fields.flag("must_roll_doubles")? == Some(true));
    let table = |text: &str| caller.loader().rules_table_from_text("the rules", text);
    let builder = match fields.text("rules")? {
        Some(name) if name == Variant::Custom.to_string() => {
            builder.table(table(&fields.needed("table")?).blame("table")?)
        }
        Some(name) => builder.variant(name.parse()?),
        None => builder,
    };
    Ok(builder.build()?)
}

/// A list of faces, which may come as it was typed.
fn as_faces(value: &Value) -> std::result::Result<Vec<u32>, &'static str> {
    let faces = match value {
        Value::Array(faces) => faces.clone(),
        Value::String(text) => (text.split([',', ' ']).filter(|face| !face.is_empty()))
            .map(Value::from)
            .collect(),
        face => vec![face.clone()],
    };
    let faces: std::result::Result<_, _> = faces.iter().map(as_number).collect();
    faces.map_err(|_| "give whole numbers with commas between them, such as 1, 2")
}

/// Adds the keys that name `rules` to an object, and the terminal's words for them.
pub fn with_rules(rules: &Rules, object: Value) -> Value {
    let mut object = with_keys(rules, object);
    object["summary"] = rules.to_string().into();
    object["description"] = rules.description().into();
    if let Some(table) = rules.table().filter(|table| table.len() <= MAX_LISTED_ROWS) {
        let row = |row: &Throw| {
            let name = row.name().map(|name| format!(", {name}"));
            let (outcome, weight) = (row.outcome(), row.weight());
            format!("{outcome} (weight {weight}{})", name.unwrap_or_default())
        };
        object["outcomes"] = Vec::from_iter(table.iter().map(row)).join("; ").into();
    }
    if let Some(table) = object["table"].as_str() {
        object["checksum"] = checksum(table).into();
    }
    object
}

/// A short name for a table's text, which tells it from others in a saved result.
pub fn checksum(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.trim().as_bytes());
    format!("#{:08x}", hasher.finish() as u32)
}

/// Adds the keys of a request for `rules`. A house rule has a key only where it applies.
pub fn with_keys(rules: &Rules, mut object: Value) -> Value {
    object["rules"] = rules.variant().to_string().into();
    object["goal"] = rules.goal().into();
    object["sides"] = rules.sides().into();
    if rules.has_other_bad_faces() {
        object["bust"] = json!(rules.bust());
    }
    if rules.must_roll_doubles() {
        object["must_roll_doubles"] = true.into();
    }
    if let Some(table) = rules.table() {
        object["table"] = table_text(table).into();
    }
    object
}

/// An outcome table as CSV that reads back the same.
fn table_text(table: &[Throw]) -> String {
    let line = |row: &Throw| {
        let name = row.name().unwrap_or_default().replace('"', "\"\"");
        format!("\"{name}\",{},{}\n", row.weight(), row.outcome())
    };
    "name,weight,result\n".to_owned() + &table.iter().map(line).collect::<String>()
}
