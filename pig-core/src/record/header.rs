//! The first line of a record.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::RecordErrorKind;
use super::house_rules::HouseRules;
use super::migration;
use crate::session::{Lineup, SeatSpec};
use crate::text::excerpt;
use crate::{GameState, Rules, Variant};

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
    house_rules: Option<HouseRules>,
}

/// The header of a game that begins with `lineup`, in the lowest version that can hold it.
pub(super) fn write(lineup: &Lineup, has_changes: bool) -> String {
    let (rules, players) = (lineup.rules(), lineup.players());
    let has_house_rules =
        rules.table().is_some() || rules.has_other_bad_faces() || rules.must_roll_doubles();
    let is_plain = !has_house_rules && !lineup.has_head_start();
    let (version, spelling): (_, fn(&SeatSpec) -> String) =
        if has_changes || players.iter().any(migration::is_new) {
            (3, migration::spelling)
        } else {
            (if is_plain { 1 } else { 2 }, SeatSpec::to_string)
        };
    let usual = Lineup::new(rules.clone(), players.to_vec());
    let is_renamed = !usual.is_ok_and(|usual| usual.names() == lineup.names())
        || players.iter().any(|it| spelling(it) != it.to_string());
    let header = Header {
        format: FORMAT.to_owned(),
        version,
        rules: rules.variant().to_string(),
        goal: rules.goal(),
        sides: rules.sides(),
        seed: lineup.seed(),
        players: players.iter().map(spelling).collect(),
        names: is_renamed.then(|| lineup.names().to_vec()),
    };
    let house_rules = (!is_plain).then(|| HouseRules::of(lineup));
    let line = serde_json::to_string(&Line {
        header,
        house_rules,
    });
    line.expect("text and whole numbers are always JSON") + "\n"
}

/// The version of the record, and the lineup that its game begins with.
pub(super) fn read(text: &str) -> Result<(u64, Lineup), RecordErrorKind> {
    let unknown = |cause: &dyn Display| {
        damaged(format!(
            "{cause}; if a later release wrote it, use that one"
        ))
    };
    let version = version(text)?;
    let house_rules = match version {
        1 => HouseRules::default(),
        2 | 3 => serde_json::from_str(text).map_err(|cause| unknown(&cause))?,
        newer => return Err(RecordErrorKind::Newer(newer)),
    };
    if version == 2 && house_rules.start.is_none() {
        return Err(unknown(&"missing field `start`"));
    }
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    let mut rules = Rules::builder().goal(header.goal).sides(header.sides);
    rules = rules.variant(Variant::from_stored_name(&header.rules)?);
    let rules = house_rules.apply(rules)?.build()?;
    // Refuses too many players before any of them is migrated.
    GameState::new(rules.clone(), header.players.len())?;
    let players = header.players.iter().map(|player| match version {
        3 => player.parse(),
        _ => migration::read(player.parse()?, &rules),
    });
    let mut lineup = Lineup::new(rules.clone(), players.collect::<Result<_, _>>()?)?;
    if let Some(start) = &house_rules.start {
        lineup = lineup.with_start(start)?;
    }
    if let Some(names) = header.names {
        if names.len() != header.players.len() {
            return Err(damaged("\"names\" needs one name for each player"));
        }
        lineup = lineup.with_names(names)?;
    }
    Ok((version, lineup.with_seed(header.seed)))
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
            damaged(format!("\"version\" is {version}, and should be 1, 2 or 3"))
        })
}

fn damaged(cause: impl ToString) -> RecordErrorKind {
    // serde counts lines within the header, which may not be the file's first.
    let cause = cause.to_string();
    RecordErrorKind::Damaged(cause.replace(" at line 1 column ", " at column "))
}
