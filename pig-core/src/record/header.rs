//! The first line of a record.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::house::House;
use super::{HEADER_LIMIT, LINE_LIMIT, RecordErrorKind};
use crate::session::{Lineup, SeatSpec};
use crate::text::excerpt;
use crate::{Rules, Variant};

const FORMAT: &str = "pig-record";

/// The keys of every version as they are written, before any check.
#[derive(Deserialize, Serialize)]
struct Header {
    format: String,
    version: u64,
    rules: String,
    goal: u32,
    sides: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    players: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    house: Option<House>,
}

pub(super) fn write(lineup: &Lineup) -> String {
    let (rules, players, house) = (lineup.rules(), lineup.players(), House::of(lineup));
    let usual = Lineup::new(rules.clone(), players.to_vec());
    let is_renamed = !usual.is_ok_and(|usual| usual.names() == lineup.names());
    let header = Header {
        format: FORMAT.to_owned(),
        version: if house.is_some() { 2 } else { 1 },
        rules: rules.variant().to_string(),
        goal: rules.goal(),
        sides: rules.sides(),
        seed: lineup.seed(),
        players: players.iter().map(SeatSpec::to_string).collect(),
        names: is_renamed.then(|| lineup.names().to_vec()),
    };
    let line = serde_json::to_string(&Line { header, house });
    line.expect("text and whole numbers are always JSON") + "\n"
}

/// The most bytes in the header of `lineup` that every reader of its version takes.
pub(super) fn limit(lineup: &Lineup) -> u64 {
    House::of(lineup).map_or(LINE_LIMIT, |_| HEADER_LIMIT)
}

pub(super) fn read(text: &str) -> Result<Lineup, RecordErrorKind> {
    let house = match version(text)? {
        1 => None,
        2 => Some(serde_json::from_str::<House>(text).map_err(|cause| {
            damaged(format!(
                "{cause}; if a later release wrote it, use that one"
            ))
        })?),
        newer => return Err(RecordErrorKind::Newer(newer)),
    };
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    let mut rules = Rules::builder().goal(header.goal).sides(header.sides);
    rules = rules.variant(Variant::from_stored_name(&header.rules)?);
    if let Some(house) = &house {
        rules = house.apply(rules)?;
    }
    let players = header.players.iter().map(|player| player.parse());
    let mut lineup = Lineup::new(rules.build()?, players.collect::<Result<_, _>>()?)?;
    if let Some(house) = &house {
        lineup = lineup.with_start(&house.start)?;
    }
    if let Some(names) = header.names {
        if names.len() != header.players.len() {
            return Err(damaged("\"names\" needs one name for each player"));
        }
        lineup = lineup.with_names(names)?;
    }
    Ok(lineup.with_seed(header.seed))
}

/// Read before the rest, since a newer version may have changed every other key.
fn version(text: &str) -> Result<u64, RecordErrorKind> {
    let value: Value = match serde_json::from_str(text) {
        Err(_) if text.contains(FORMAT) && text.contains('\r') => {
            return Err(damaged(
                "lines end in CR alone; save the record with LF or CRLF",
            ));
        }
        Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
        parsed => parsed.unwrap_or_default(),
    };
    if value["format"] != FORMAT {
        return Err(RecordErrorKind::NotARecord);
    }
    let version = &value["version"];
    version
        .as_u64()
        .filter(|&number| number > 0)
        .ok_or_else(|| {
            let version = excerpt(&version.to_string());
            damaged(format!("\"version\" is {version}, and should be 1 or 2"))
        })
}

fn damaged(cause: impl ToString) -> RecordErrorKind {
    // serde counts lines within the header, which may not be the file's first.
    let cause = cause.to_string();
    RecordErrorKind::Damaged(cause.replace(" at line 1 column ", " at column "))
}
