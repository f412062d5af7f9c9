//! Who sits in a seat, as the command line and a record spell it.

use std::fmt;
use std::str::FromStr;

use pig_core::StrategySpec;
use pig_core::text::printable;

/// The most characters in a name.
pub const NAME_LIMIT: usize = 100;

/// A person or a strategy. Parsing one opens no file and starts no program.
#[derive(Clone, Debug)]
pub enum SeatSpec {
    /// `human` or `human:NAME`.
    Human(Option<String>),
    /// Any strategy, and how it was spelled.
    Computer {
        spec: StrategySpec,
        spelling: String,
    },
}

/// Why some text names no player.
#[derive(Debug, thiserror::Error)]
pub enum SeatError {
    #[error("a name has at most {NAME_LIMIT} characters, and this one has {0}; shorten it")]
    LongName(usize),
    #[error("{cause}\nFor a person of that name, write human:{word}")]
    BareWord {
        word: String,
        cause: pig_core::Error,
    },
    #[error(transparent)]
    Strategy(pig_core::Error),
}

impl SeatSpec {
    /// A person, who stays unnamed if `name` is blank.
    pub fn human(name: &str) -> Result<Self, SeatError> {
        clean_name(name).map(Self::Human)
    }

    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human(_))
    }

    /// Whether seating this player would open a file or start a program.
    pub fn needs_loading(&self) -> bool {
        matches!(self, Self::Computer { spec, .. } if spec.needs_loading())
    }
}

/// Spelling does not count: `optimal` is the same player as `strategic`.
impl PartialEq for SeatSpec {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Human(a), Self::Human(b)) => a == b,
            (Self::Computer { spec: a, .. }, Self::Computer { spec: b, .. }) => a == b,
            _ => false,
        }
    }
}

impl From<StrategySpec> for SeatSpec {
    fn from(spec: StrategySpec) -> Self {
        let spelling = spec.to_string();
        Self::Computer { spec, spelling }
    }
}

impl FromStr for SeatSpec {
    type Err = SeatError;

    fn from_str(text: &str) -> Result<Self, SeatError> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        if kind.trim().eq_ignore_ascii_case("human") {
            return Self::human(name);
        }
        let spelling = text.trim().to_owned();
        let computer = |spec| Self::Computer { spec, spelling };
        text.parse().map(computer).map_err(|cause| {
            let word = printable(text.trim());
            if word.is_empty() || word.contains(':') {
                SeatError::Strategy(cause)
            } else {
                SeatError::BareWord { word, cause }
            }
        })
    }
}

impl fmt::Display for SeatSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human(None) => f.write_str("human"),
            Self::Human(Some(name)) => write!(f, "human:{name}"),
            Self::Computer { spelling, .. } => f.write_str(spelling),
        }
    }
}

/// A name as it may be shown: trimmed and without control codes. `None` if nothing is left.
pub fn clean_name(name: &str) -> Result<Option<String>, SeatError> {
    let name = printable(name.trim());
    match name.chars().count() {
        0 => Ok(None),
        1..=NAME_LIMIT => Ok(Some(name)),
        length => Err(SeatError::LongName(length)),
    }
}

/// What to call each seat. Unnamed people, and computers that would share a name, are numbered.
pub fn names(seats: &[SeatSpec]) -> Vec<String> {
    let wanted: Vec<_> = seats
        .iter()
        .map(|seat| match seat {
            SeatSpec::Human(name) => name.clone(),
            SeatSpec::Computer { spec, .. } => clean_name(&spec.to_string()).ok().flatten(),
        })
        .collect();
    let is_shared = |name| wanted.iter().flatten().filter(|&n| n == name).count() > 1;
    seats
        .iter()
        .zip(&wanted)
        .zip(1..)
        .map(|((seat, name), number)| match name {
            Some(name) if seat.is_human() || !is_shared(name) => name.clone(),
            _ => format!("Player {number}"),
        })
        .collect()
}
