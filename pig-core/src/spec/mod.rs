//! From a name such as `watch:24,21,7` to a strategy.

mod examples;
mod parse;
mod suggest;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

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
pub struct StrategySpec(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Hold(SimpleHoldPlayer),
    FourTurns,
    Watch(WatchOpponentPlayer),
    KeepPace,
    Fastest,
    Strategic,
    Counter(Box<StrategySpec>),
    Formula(String),
    Table(PathBuf),
    Program(String),
    Java(String),
    Python(String),
    Live(String),
    Rolls(RollCountPlayer),
    Random(RandomPlayer),
    Level(Level),
    Nash,
}

impl StrategySpec {
    /// The word before the colon in its full name, such as `hold`, `when` or `nash`.
    pub fn kind(&self) -> String {
        examples::kind(&self.to_string()).to_owned()
    }

    /// Whether it has to solve the game before it can play, which may take long.
    pub fn needs_solving(&self) -> bool {
        use Kind::{Counter, Fastest, Level, Nash, Strategic};
        matches!(self.0, Fastest | Strategic | Nash | Counter(_) | Level(_))
    }

    /// Whether it needs a file or a program, which [`build`](Self::build) refuses.
    pub fn needs_loading(&self) -> bool {
        match &self.0 {
            Kind::Table(_) | Kind::Program(_) | Kind::Java(_) | Kind::Python(_) | Kind::Live(_) => {
                true
            }
            Kind::Counter(target) => target.needs_loading(),
            _ => false,
        }
    }

    /// The strategy that `perfect` plays in a game of `players`, so that the two can share one
    /// solution. Any other name stays as it is.
    #[must_use]
    pub fn resolve(&self, rules: &Rules, players: usize) -> Self {
        Self(match (&self.0, Best::of(rules, players)) {
            (Kind::Level(Level::Perfect), Best::Nash) => Kind::Nash,
            (Kind::Level(Level::Perfect), Best::Strategic) => Kind::Strategic,
            (Kind::Level(Level::Perfect), Best::Fastest) => Kind::Fastest,
            (kind, _) => kind.clone(),
        })
    }

    /// Makes the strategy, without I/O.
    ///
    /// # Errors
    ///
    /// If it [needs loading](Self::needs_loading), or is a formula that is wrong.
    pub fn build(&self) -> Result<Arc<dyn Strategy>> {
        Ok(match &self.0 {
            Kind::Hold(player) => Arc::new(*player),
            Kind::Rolls(player) => Arc::new(*player),
            Kind::Random(player) => Arc::new(*player),
            Kind::FourTurns => Arc::new(FourTurnsPlayer::new()),
            Kind::Watch(player) => Arc::new(*player),
            Kind::KeepPace => Arc::new(KeepPacePlayer::new()),
            Kind::Fastest => Arc::new(FastestPlayer::new()),
            Kind::Strategic => Arc::new(StrategicPlayer::new()),
            Kind::Nash => Arc::new(NashPlayer::new()),
            Kind::Level(level) => Arc::new(LevelPlayer::new(*level)),
            Kind::Counter(target) => Arc::new(CounterPlayer::new(target.build()?)),
            Kind::Formula(text) => Arc::new(Formula::new(text)?),
            Kind::Table(_) | Kind::Program(_) | Kind::Java(_) | Kind::Python(_) | Kind::Live(_) => {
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

impl From<Level> for StrategySpec {
    fn from(level: Level) -> Self {
        Self(Kind::Level(level))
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
        match &self.0 {
            Kind::Hold(player) => player.fmt(f),
            Kind::Rolls(player) => player.fmt(f),
            Kind::Random(player) => player.fmt(f),
            Kind::FourTurns => f.write_str("four-turns"),
            Kind::Watch(player) => player.fmt(f),
            Kind::KeepPace => f.write_str("keep-pace"),
            Kind::Fastest => f.write_str("fastest"),
            Kind::Strategic => f.write_str("strategic"),
            Kind::Nash => f.write_str("nash"),
            Kind::Level(level) => level.fmt(f),
            Kind::Counter(target) => write!(f, "counter:{target}"),
            Kind::Formula(formula) => write!(f, "when:{formula}"),
            Kind::Table(file) => write!(f, "table:{}", file.display()),
            Kind::Program(command) => write!(f, "exec:{command}"),
            Kind::Java(entry) => write!(f, "java:{entry}"),
            Kind::Python(entry) => write!(f, "python:{entry}"),
            Kind::Live(command) => write!(f, "live:{command}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_read_back() -> Result<()> {
        for example in examples::BUILT_IN.iter().chain(examples::LOADED) {
            let spec: StrategySpec = example.parse()?;
            assert_eq!(spec.to_string(), *example);
            assert_eq!(examples::of_kind(&spec.kind()), Some(*example));
            assert_eq!(spec.needs_loading(), examples::LOADED.contains(example));
        }
        Ok(())
    }
}
