//! A request that is refused.

use pig_core::{Error, Input};
use serde::Serialize;

/// The status of a request whose caller has left.
const ABANDONED: u16 = 499;

pub type Result<T> = std::result::Result<T, Failure>;

/// A status as in HTTP, a message that the page shows as it is, and what on its form is at fault.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[error("{error}")]
pub struct Failure {
    #[serde(skip)]
    status: u16,
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
}

impl Failure {
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        Self {
            status,
            error: message.into(),
            field: None,
            seat: None,
        }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(400, message)
    }

    pub fn nothing_here() -> Self {
        Self::new(404, "nothing is here; the game is at /")
    }

    pub fn status(&self) -> u16 {
        self.status
    }

    pub fn is_abandoned(&self) -> bool {
        self.status == ABANDONED
    }

    /// Blames `field`, unless the fault is in the goal or is not the request's.
    pub fn at(self, field: &'static str) -> Self {
        let is_elsewhere = self.status != 400 || self.field == Some("goal");
        let field = if is_elsewhere {
            self.field
        } else {
            Some(field)
        };
        Self { field, ..self }
    }

    pub fn in_seat(self, seat: usize) -> Self {
        let seat = Some(seat);
        Self { seat, ..self }
    }
}

/// Says which field of a request a failure is about.
pub trait Blame<T> {
    /// As [`Failure::at`].
    fn blame(self, field: &'static str) -> Result<T>;
}

impl<T, E: Into<Failure>> Blame<T> for std::result::Result<T, E> {
    fn blame(self, field: &'static str) -> Result<T> {
        self.map_err(|error| error.into().at(field))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let field = error.input().and_then(|input| match input {
            Input::Rules => Some("rules"),
            Input::Goal => Some("goal"),
            Input::Sides => Some("sides"),
            Input::Bust => Some("bust"),
            Input::Start => Some("start"),
            Input::Players => Some("players"),
            Input::Strategy => Some("strategy"),
            Input::Games => Some("games"),
            _ => None,
        });
        let status = match error {
            Error::Cancelled => ABANDONED,
            _ => 400,
        };
        Self {
            field,
            ..Self::new(status, error.to_string())
        }
    }
}
