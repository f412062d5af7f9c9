//! The stored form of an event.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MAX_SCORE, require};
use crate::error::in_range;
use crate::limits::{GOAL, PLAYERS, THROWS};
use crate::{Event, Input, Result, Roll};

/// A new variant goes last, since some formats store its index.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Event", rename = "Event")]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Form {
    Rolled {
        seat: usize,
        roll: Roll,
        turn: u32,
        forced: bool,
    },
    Held {
        seat: usize,
        points: u32,
        score: u32,
        rolls: u32,
    },
    Busted {
        seat: usize,
        roll: Roll,
        lost: u32,
        score: u32,
        rolls: u32,
    },
    Wiped {
        seat: usize,
        roll: Roll,
        lost: u32,
        wiped: u32,
        rolls: u32,
    },
    Won {
        seat: usize,
        roll: Roll,
        points: u32,
        score: u32,
        rolls: u32,
    },
}

/// An event has no rules, so it is checked against the limits on any.
fn check(event: &Event) -> Result<()> {
    in_range(Input::Players, "the seat", event.seat(), 0..=PLAYERS - 1)?;
    for &face in event.roll().map_or(&[][..], Roll::faces) {
        in_range(Input::Faces, "a face", face, 1..=THROWS as u32)?;
    }
    // Each scoring roll adds at least a point.
    let is_banked = |points, score, rolls| (1..=points).contains(&rolls) && points <= score;
    let is_lost = |lost: u32, score: u32, rolls| {
        lost.saturating_add(score) < GOAL && (lost.min(1) + 1..=lost + 1).contains(&rolls)
    };
    let adds_up = match *event {
        Event::Rolled { turn, .. } => (1..GOAL).contains(&turn),
        Event::Held {
            points,
            score,
            rolls,
            ..
        } => is_banked(points, score, rolls) && score < GOAL,
        Event::Won {
            points,
            score,
            rolls,
            ..
        } => is_banked(points, score, rolls) && score <= MAX_SCORE,
        Event::Busted {
            lost, score, rolls, ..
        } => is_lost(lost, score, rolls),
        Event::Wiped {
            lost, wiped, rolls, ..
        } => is_lost(lost, wiped, rolls),
    };
    require(adds_up, "the points, the score and the rolls must add up")
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Form::serialize(self, serializer)
    }
}

/// Refuses an event that no rules could lead to.
impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let event = Form::deserialize(deserializer)?;
        check(&event).map(|()| event).map_err(D::Error::custom)
    }
}
