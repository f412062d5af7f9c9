//! The first line of a record.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Fault;
use crate::Rules;
use crate::session::{Lineup, SeatSpec};

const FORMAT: &str = "pig-record";
const VERSION: u64 = 1;

/// A header as it is written, before any check.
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

pub(super) fn write(lineup: &Lineup) -> String {
    let (rules, players) = (lineup.rules(), lineup.players());
    let usual = Lineup::new(rules.clone(), players.to_vec());
    let is_renamed = !usual.is_ok_and(|usual| usual.names() == lineup.names());
    let header = Header {
        format: FORMAT.to_owned(),
        version: VERSION,
        rules: rules.variant().to_string(),
        goal: rules.goal(),
        sides: rules.sides(),
        seed: lineup.seed(),
        players: players.iter().map(SeatSpec::to_string).collect(),
        names: is_renamed.then(|| lineup.names().to_vec()),
    };
    serde_json::to_string(&header).expect("text and whole numbers are always JSON") + "\n"
}

pub(super) fn read(text: &str) -> Result<Lineup, Fault> {
    // The version comes first: a newer one may have changed every other key.
    let value: Value = match serde_json::from_str(text) {
        Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
        parsed => parsed.unwrap_or_default(),
    };
    let version = &value["version"];
    match version.as_u64() {
        _ if value["format"] != FORMAT => return Err(Fault::NotARecord),
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ => {
            return Err(damaged(format!(
                "\"version\" is {version}, and should be 1"
            )));
        }
    }
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    let rules = Rules::new(header.rules.parse()?)
        .with_goal(header.goal)?
        .with_sides(header.sides)?;
    let players = header.players.iter().map(|player| player.parse());
    let lineup = Lineup::new(rules, players.collect::<Result<_, _>>()?)?.with_seed(header.seed);
    match header.names {
        None => Ok(lineup),
        Some(names) if names.len() == header.players.len() => Ok(lineup.with_names(names)?),
        Some(_) => Err(damaged("\"names\" needs one name for each player")),
    }
}

fn damaged(cause: impl ToString) -> Fault {
    // serde counts lines within the header, which may not be the file's first.
    let cause = cause.to_string();
    Fault::Damaged(cause.replace(" at line 1 column ", " at column "))
}
