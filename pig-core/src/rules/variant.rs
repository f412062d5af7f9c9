//! The well-known ways of playing.

use std::fmt;
use std::str::FromStr;

use super::Outcome;
use crate::{Error, Input, Result};

/// A way of playing Pig. It displays as, and parses from, a name such as `two-dice`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// One die. A 1 ends the turn with nothing.
    #[default]
    Classic,
    /// Two dice. One 1 ends the turn with nothing, and two 1s also wipe the score.
    TwoDice,
    /// Two dice. Exactly one 1 ends the turn with nothing, and doubles score extra.
    BigPig,
    /// A coin, as faces 1 and 2. Face 1 ends the turn with nothing, and face 2 adds a point.
    Piglet,
    /// Any game of this kind, as an [outcome table](super::RulesBuilder::table).
    Custom,
}

impl Variant {
    /// Every variant that its name alone describes, so all but [`Custom`](Self::Custom).
    pub const ALL: &[Self] = &[Self::Classic, Self::TwoDice, Self::BigPig, Self::Piglet];

    /// The name that `--rules` and records use.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::TwoDice => "two-dice",
            Self::BigPig => "big-pig",
            Self::Piglet => "piglet",
            Self::Custom => "custom",
        }
    }

    /// What a roll does, in plain English.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Classic => {
                "Roll one die. A 1 ends your turn with nothing; any other face adds to your turn \
                 total."
            }
            Self::TwoDice => {
                "Roll two dice. One 1 ends your turn with nothing, and two 1s also wipe your score; \
                 any other roll adds its sum to your turn total."
            }
            Self::BigPig => {
                "Roll two dice. Exactly one 1 ends your turn with nothing. Two 1s add 25 to your \
                 turn total, other doubles twice their sum, and the rest their sum."
            }
            Self::Piglet => {
                "Flip a coin with faces 1 and 2. A 1 ends your turn with nothing; a 2 adds one \
                 point to your turn total."
            }
            Self::Custom => "A table lists the outcomes of a roll, and how often each happens.",
        }
    }

    /// As `parse`, but also `custom`, which stored rules follow with their table.
    #[cfg(any(feature = "record", feature = "serde"))]
    pub(crate) fn from_stored_name(name: &str) -> Result<Self> {
        match name.eq_ignore_ascii_case(Self::Custom.name()) {
            true => Ok(Self::Custom),
            false => name.parse(),
        }
    }

    pub(super) fn dice(self) -> u32 {
        match self {
            Self::Classic | Self::Piglet | Self::Custom => 1,
            Self::TwoDice | Self::BigPig => 2,
        }
    }

    pub(super) fn usual_goal(self) -> u32 {
        if self == Self::Piglet { 10 } else { 100 }
    }

    pub(super) fn usual_sides(self) -> u32 {
        if self == Self::Piglet { 2 } else { 6 }
    }

    /// The one place that says what faces mean, given which are bad. They must suit the variant.
    pub(super) fn outcome(self, faces: &[u32], bad: &[u32]) -> Outcome {
        let bad = faces.iter().filter(|face| bad.contains(face)).count();
        match (self, bad, faces) {
            (Self::TwoDice, 2, _) => Outcome::Wipe,
            (Self::BigPig, 2, _) => Outcome::Gain(25),
            (_, 1.., _) => Outcome::Bust,
            (Self::BigPig, _, [a, b]) if a == b => Outcome::Gain(2 * (a + b)),
            (Self::Piglet, _, _) => Outcome::Gain(1),
            _ => Outcome::Gain(faces.iter().sum()),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = Self::ALL.iter().copied();
        let mut found = all.clone().filter(|v| v.name().eq_ignore_ascii_case(name));
        found.next().ok_or_else(|| {
            let names = all.map(Self::name).collect::<Vec<_>>().join(", ");
            Error::invalid(
                Input::Rules,
                format!("no rules are called {name:?}; choose from {names}"),
            )
        })
    }
}
