//! From a name such as `watch:24,21,7` to a strategy.

mod catalog;
mod parse;
mod suggest;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

pub use self::catalog::StrategyKind;
use crate::formula::Formula;
use crate::strategies::level::{Best, Level, LevelPlayer};
use crate::strategies::{
    CounterPlayer, FastestPlayer, FourTurnsPlayer, KeepPacePlayer, NashPlayer, RandomPlayer,
    RollCountPlayer, SimpleHoldPlayer, StrategicPlayer, WatchOpponentPlayer,
};
use crate::{Error, Input, Result, Rules, Strategy};

/// The name of a strategy, as the programs and their records spell it.
///
/// Reading a name does no I/O, and neither does [`build`](Self::build), so both are safe on text
/// from anywhere. Only `external::Loader` opens a table or starts a program.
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
    /// `easy`, `fair`, `good`, `hard` or `perfect`
    Level(Level),
    /// `nash`
    Nash,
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

    /// The strategy that `perfect` plays in a game of `players`, so that the two can share one
    /// solution. Any other name stays as it is.
    #[must_use]
    pub fn resolve(&self, rules: &Rules, players: usize) -> Self {
        match (self, Best::of(rules, players)) {
            (Self::Level(Level::Perfect), Best::Nash) => Self::Nash,
            (Self::Level(Level::Perfect), Best::Strategic) => Self::Strategic,
            (Self::Level(Level::Perfect), Best::Fastest) => Self::Fastest,
            _ => self.clone(),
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
            Self::Nash => Arc::new(NashPlayer::new()),
            Self::Level(level) => Arc::new(LevelPlayer::new(*level)),
            Self::Counter(target) => Arc::new(CounterPlayer::new(target.build()?)),
            Self::Formula(text) => Arc::new(Formula::new(text)?),
            Self::Table(_) | Self::Program(_) | Self::Java(_) | Self::Python(_) | Self::Live(_) => {
                return Err(Error::invalid(
                    Input::Strategy,
                    format!(
                        "{:?} needs a file or a program, which a name alone never opens or \
                         starts; load it first, or choose a built-in strategy",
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
        Self::parse(text, suggest::refusal)
    }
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
            Self::Nash => f.write_str("nash"),
            Self::Level(level) => level.fmt(f),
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
