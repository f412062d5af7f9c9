//! Who sits in a seat, as the command line and a record spell it.

use std::fmt;
use std::str::FromStr;

use crate::formula::has_comparison;
use crate::text::printable;
use crate::{Error, Input, Result, StrategySpec};

/// The most characters in a name.
pub const NAME_LIMIT: usize = 100;

/// `human`, `human:NAME` or any strategy, which displays as it was spelled. Reading one opens no
/// file and starts no program.
#[derive(Clone, Debug)]
pub struct SeatSpec {
    strategy: Option<StrategySpec>,
    spelling: String,
    /// Whether `spelling` has the meaning that it had in records of versions 1 and 2.
    pub(crate) is_migrated: bool,
}

impl SeatSpec {
    /// A person, who stays unnamed if `name` is blank.
    fn human(name: &str) -> Result<Self> {
        let name = clean_name(name)?;
        Ok(Self {
            strategy: None,
            spelling: name.map_or("human".to_owned(), |name| format!("human:{name}")),
            is_migrated: false,
        })
    }

    /// Whether a person sits here.
    pub fn is_human(&self) -> bool {
        self.strategy.is_none()
    }

    /// The name of a person who gave one.
    pub fn name(&self) -> Option<&str> {
        self.spelling.strip_prefix("human:")
    }

    /// What a computer plays.
    pub fn strategy(&self) -> Option<&StrategySpec> {
        self.strategy.as_ref()
    }

    /// This seat of an old record, playing `strategy` though it is spelled as it was.
    #[cfg(feature = "record")]
    pub(crate) fn migrated(self, strategy: StrategySpec) -> Self {
        Self {
            strategy: Some(strategy),
            is_migrated: true,
            ..self
        }
    }
}

/// Spelling does not count: `optimal` is the same player as `strategic`.
impl PartialEq for SeatSpec {
    fn eq(&self, other: &Self) -> bool {
        (self.strategy(), self.name()) == (other.strategy(), other.name())
    }
}

impl From<StrategySpec> for SeatSpec {
    fn from(spec: StrategySpec) -> Self {
        Self {
            spelling: spec.to_string(),
            strategy: Some(spec),
            is_migrated: false,
        }
    }
}

impl FromStr for SeatSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        if kind.trim().eq_ignore_ascii_case("human") {
            return Self::human(name);
        }
        let spelling = text.trim().to_owned();
        match text.parse().map(Some) {
            Ok(strategy) => Ok(Self {
                strategy,
                spelling,
                is_migrated: false,
            }),
            Err(cause) if spelling.is_empty() || spelling.contains(':') || has_comparison(text) => {
                Err(cause)
            }
            Err(cause) => {
                let word = printable(&spelling);
                let message = format!("{cause}\nFor a person of that name, write human:{word}");
                Err(Error::invalid(Input::Strategy, message))
            }
        }
    }
}

impl fmt::Display for SeatSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

/// A name as it may be shown: trimmed and without control codes. `None` if nothing is left.
pub(super) fn clean_name(name: &str) -> Result<Option<String>> {
    let name = printable(name.trim());
    match name.chars().count() {
        0 => Ok(None),
        1..=NAME_LIMIT => Ok(Some(name)),
        length => Err(Error::invalid(
            Input::Players,
            format!(
                "a name has at most {NAME_LIMIT} characters, and this one has {length}; shorten it"
            ),
        )),
    }
}
