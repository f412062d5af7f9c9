//! From a name such as `watch:24,21,7` to a strategy.

mod catalog;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

pub use self::catalog::StrategyKind;
use crate::formula::Formula;
use crate::strategies::{
    CounterPlayer, FastestPlayer, FourTurnsPlayer, KeepPacePlayer, RandomPlayer, RollCountPlayer,
    SimpleHoldPlayer, StrategicPlayer, WatchOpponentPlayer,
};
use crate::{Error, Input, Result, Strategy, text};

/// The name of a strategy, as the programs and their records spell it.
///
/// Reading a name does no I/O, and neither does [`build`](Self::build), so both are safe on text
/// from anywhere. Only the `external` feature's `Loader` opens a table or starts a program.
///
/// ```
/// use pig_core::StrategySpec;
///
/// let spec: StrategySpec = "watch".parse()?;
/// assert_eq!(spec.to_string(), "watch:24,21,7");
/// let strategy = spec.build()?;
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StrategySpec {
    /// `hold:N`
    Hold(SimpleHoldPlayer),
    /// `four-turns`
    FourTurns,
    /// `watch:CLOSE,BASE,DIVISOR`
    Watch(WatchOpponentPlayer),
    /// `keep-pace`
    KeepPace,
    /// `fastest`
    Fastest,
    /// `strategic`, also spelled `optimal`
    Strategic,
    /// `counter:S`
    Counter(Box<StrategySpec>),
    /// `when:EXPR`
    Formula(String),
    /// `table:FILE`
    Table(PathBuf),
    /// `exec:COMMAND`
    Program(String),
    /// `java:FILE [ARG...]`
    Java(String),
    /// `python:FILE [ARG...]`
    Python(String),
    /// `live:COMMAND`
    Live(String),
    /// `rolls:N`
    Rolls(RollCountPlayer),
    /// `random:P`
    Random(RandomPlayer),
}

impl StrategySpec {
    /// Every kind of strategy. Those that are built in come first.
    pub fn catalog() -> &'static [StrategyKind] {
        catalog::KINDS
    }

    /// Whether it needs a file or a program, which [`build`](Self::build) refuses.
    pub fn needs_loading(&self) -> bool {
        match self {
            Self::Table(_) | Self::Program(_) | Self::Java(_) | Self::Python(_) | Self::Live(_) => {
                true
            }
            Self::Counter(target) => target.needs_loading(),
            _ => false,
        }
    }

    /// Makes the strategy, without I/O.
    ///
    /// # Errors
    ///
    /// If it [needs loading](Self::needs_loading), or is a formula that is wrong.
    pub fn build(&self) -> Result<Arc<dyn Strategy>> {
        Ok(match self {
            Self::Hold(player) => Arc::new(*player),
            Self::Rolls(player) => Arc::new(*player),
            Self::Random(player) => Arc::new(*player),
            Self::FourTurns => Arc::new(FourTurnsPlayer::new()),
            Self::Watch(player) => Arc::new(*player),
            Self::KeepPace => Arc::new(KeepPacePlayer::new()),
            Self::Fastest => Arc::new(FastestPlayer::new()),
            Self::Strategic => Arc::new(StrategicPlayer::new()),
            Self::Counter(target) => Arc::new(CounterPlayer::new(target.build()?)),
            Self::Formula(text) => Arc::new(Formula::new(text)?),
            Self::Table(_) | Self::Program(_) | Self::Java(_) | Self::Python(_) | Self::Live(_) => {
                return Err(Error::invalid(
                    Input::Strategy,
                    format!(
                        "{:?} needs a file or a program, so it must be named on the command line or \
                     in a roster",
                        self.to_string()
                    ),
                ));
            }
        })
    }
}

impl FromStr for StrategySpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, values) = split(text);
        let wrong = |cause: &dyn fmt::Display| {
            let example = catalog::find(&name).map_or("hold:20", |kind| kind.example());
            Error::invalid(
                Input::Strategy,
                format!("in {text:?}, {cause}; for example: {example}"),
            )
        };
        Ok(match (name.as_str(), values) {
            ("hold", None) => Self::Hold(SimpleHoldPlayer::default()),
            ("watch", None) => Self::Watch(WatchOpponentPlayer::default()),
            ("random", None) => Self::Random(RandomPlayer::default()),
            ("four-turns", None) => Self::FourTurns,
            ("keep-pace", None) => Self::KeepPace,
            ("fastest", None) => Self::Fastest,
            ("strategic" | "optimal", None) => Self::Strategic,
            ("four-turns" | "keep-pace" | "fastest" | "strategic" | "optimal", Some(_)) => {
                return Err(wrong(&format_args!("{name} takes no values")));
            }
            ("hold", Some(values)) => {
                let player = numbers(values).and_then(|[value]| SimpleHoldPlayer::new(value));
                Self::Hold(player.map_err(|cause| wrong(&cause))?)
            }
            ("rolls", Some(values)) => {
                let player = numbers(values).and_then(|[rolls]| RollCountPlayer::new(rolls));
                Self::Rolls(player.map_err(|cause| wrong(&cause))?)
            }
            ("random", Some(chance)) => {
                let player = RandomPlayer::new(chance.parse().unwrap_or(f64::NAN));
                Self::Random(player.map_err(|cause| wrong(&cause))?)
            }
            ("watch", Some(values)) => {
                let player =
                    numbers(values).and_then(|[c, b, d]| WatchOpponentPlayer::new(c, b, d));
                Self::Watch(player.map_err(|cause| wrong(&cause))?)
            }
            (
                "rolls" | "counter" | "when" | "table" | "exec" | "java" | "python" | "live",
                None | Some(""),
            ) => {
                return Err(wrong(&format_args!("something must follow \"{name}:\"")));
            }
            ("counter", Some(target)) if split(target).0 == "counter" => {
                return Err(wrong(&"a counter cannot be countered"));
            }
            ("counter", Some(target)) => Self::Counter(Box::new(target.parse()?)),
            ("when", Some(formula)) => Self::Formula(formula.to_owned()),
            ("table", Some(file)) => Self::Table(file.into()),
            ("exec", Some(command)) => Self::Program(command.to_owned()),
            ("java", Some(entry)) => Self::Java(entry.to_owned()),
            ("python", Some(entry)) => Self::Python(entry.to_owned()),
            ("live", Some(command)) => Self::Live(command.to_owned()),
            _ => return Err(unknown(&name, text)),
        })
    }
}

/// The name in lower case, and whatever follows its colon.
fn split(text: &str) -> (String, Option<&str>) {
    let (name, values) = match text.split_once(':') {
        Some((name, values)) => (name, Some(values.trim())),
        None => (text, None),
    };
    (name.trim().to_ascii_lowercase(), values)
}

fn numbers<const N: usize>(values: &str) -> Result<[u32; N]> {
    let number = |value: &str| {
        value.trim().parse().map_err(|_| {
            let most = text::grouped(u32::MAX.into());
            Error::invalid(
                Input::Strategy,
                format!("{value:?} is not a whole number from 0 to {most}"),
            )
        })
    };
    let numbers: Vec<u32> = values.split(',').map(number).collect::<Result<_>>()?;
    let given = numbers.len();
    let miscounted = |_| {
        Error::invalid(
            Input::Strategy,
            format!("the number of values must be {N}, not {given}"),
        )
    };
    numbers.try_into().map_err(miscounted)
}

fn unknown(name: &str, text: &str) -> Error {
    let names = || catalog::KINDS.iter().map(StrategyKind::name);
    // An edit distance is only a fair guide for a word of about the right length.
    let word: String = name.chars().take(20).collect();
    let hint = match text::nearest(&word, names().chain(["optimal"])) {
        Some((nearest, edits)) if edits <= word.len().div_ceil(2) => {
            format!("did you mean {nearest:?}?")
        }
        _ => format!("choose from {}", names().collect::<Vec<_>>().join(", ")),
    };
    Error::invalid(
        Input::Strategy,
        format!("no strategy is called {text:?}; {hint}"),
    )
}

/// The full name, which reads back as the same strategy.
impl fmt::Display for StrategySpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hold(player) => player.fmt(f),
            Self::Rolls(player) => player.fmt(f),
            Self::Random(player) => player.fmt(f),
            Self::FourTurns => f.write_str("four-turns"),
            Self::Watch(player) => player.fmt(f),
            Self::KeepPace => f.write_str("keep-pace"),
            Self::Fastest => f.write_str("fastest"),
            Self::Strategic => f.write_str("strategic"),
            Self::Counter(target) => write!(f, "counter:{target}"),
            Self::Formula(formula) => write!(f, "when:{formula}"),
            Self::Table(file) => write!(f, "table:{}", file.display()),
            Self::Program(command) => write!(f, "exec:{command}"),
            Self::Java(entry) => write!(f, "java:{entry}"),
            Self::Python(entry) => write!(f, "python:{entry}"),
            Self::Live(command) => write!(f, "live:{command}"),
        }
    }
}
