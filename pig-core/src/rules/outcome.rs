//! What a roll does.

use std::fmt;
use std::str::FromStr;

use crate::text::{excerpt, grouped};
use crate::{Error, Input, Result, limits};

/// What a roll does to the turn. As text it is `5`, `5 again`, `bust` or `wipe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It adds these points to the turn total.
    Gain(u32),
    /// It ends the turn with nothing.
    Bust,
    /// It ends the turn with nothing, and the score goes back to 0.
    Wipe,
    /// It adds these points, and unless they win, the player must roll again.
    Again(u32),
}

impl Outcome {
    /// The points that it adds, if it scores.
    #[inline]
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Gain(points) | Self::Again(points) => Some(points),
            Self::Bust | Self::Wipe => None,
        }
    }

    /// Why no game can have this outcome, if that is so.
    pub(super) fn fault(self) -> Option<String> {
        match self.points()? {
            0 => Some("a result cannot be 0; write bust for a roll that ends the turn".to_owned()),
            points if points > limits::GAIN => Some(too_many_points()),
            _ => None,
        }
    }
}

fn too_many_points() -> String {
    let most = grouped(limits::GAIN.into());
    format!("a result can be at most {most} points")
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gain(points) => points.fmt(f),
            Self::Again(points) => f.pad(&format!("{points} again")),
            Self::Bust => f.pad("bust"),
            Self::Wipe => f.pad("wipe"),
        }
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |problem: String| Error::invalid(Input::Rules, problem);
        let words = text.trim().to_ascii_lowercase();
        let (digits, kind): (_, fn(u32) -> Self) = match words.as_str() {
            "bust" => return Ok(Self::Bust),
            "wipe" => return Ok(Self::Wipe),
            _ => match words.strip_suffix("again") {
                Some(digits) => (digits.trim_end(), Self::Again),
                None => (&words, Self::Gain),
            },
        };
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(refuse(format!(
                "\"{}\" is not a result; write a whole number of points, such a number followed by \
                 again, bust or wipe",
                excerpt(text.trim())
            )));
        }
        let outcome = kind(digits.parse().map_err(|_| refuse(too_many_points()))?);
        outcome
            .fault()
            .map_or(Ok(outcome), |fault| Err(refuse(fault)))
    }
}
