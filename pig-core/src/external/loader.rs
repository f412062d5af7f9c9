//! From a strategy's name to the strategy, opening files and starting programs as needed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::program::{self, Launcher};
use super::table::Table;
use crate::limits::LISTED_GOAL;
use crate::strategies::CounterPlayer;
use crate::{Error, Policy, Result, Rules, Strategy, StrategySpec};

/// Makes any strategy from its name, including those that need a file or a program.
///
/// A program runs with the user's own rights. For a name from a record, a request or any other
/// source that should not run commands, use [`StrategySpec::build`] instead.
#[derive(Clone, Debug)]
pub struct Loader {
    directory: PathBuf,
    timeout: Duration,
}

impl Loader {
    /// How long each start of a program may take, unless [`with_timeout`](Self::with_timeout) is used.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

    /// A loader that works from the current directory.
    pub fn new() -> Self {
        Self {
            directory: PathBuf::new(),
            timeout: Self::DEFAULT_TIMEOUT,
        }
    }

    /// Sets the directory that paths are relative to and that programs run from.
    #[must_use]
    pub fn with_directory(self, directory: impl Into<PathBuf>) -> Self {
        Self {
            directory: directory.into(),
            ..self
        }
    }

    /// Sets how long each start of a program may take. A start has at most
    /// [`PROGRAM_LINES`](crate::limits::PROGRAM_LINES) lines to answer.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Makes the strategy for `rules`. It does no more I/O once this returns.
    ///
    /// # Errors
    ///
    /// If a formula, table or program is faulty, or has no answer in a situation that its own
    /// choices can lead to. Past [`LISTED_GOAL`], a program or a list is refused, and a gap in a
    /// formula or a grid is an error only when it is met.
    pub fn load(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        match spec {
            StrategySpec::Counter(target) => {
                Ok(Arc::new(CounterPlayer::new(self.load(target, rules)?)))
            }
            StrategySpec::Formula(_) => checked(spec.build()?, rules),
            StrategySpec::Table(file) => {
                let table = Table::read(&self.directory.join(file), spec.to_string(), rules)?;
                checked(Arc::new(table), rules)
            }
            StrategySpec::Program(command) => {
                let launcher = Launcher {
                    command,
                    directory: &self.directory,
                    timeout: self.timeout,
                };
                Ok(Arc::new(program::tabulate(
                    &launcher,
                    spec.to_string(),
                    rules,
                )?))
            }
            _ => spec.build(),
        }
    }
}

impl Default for Loader {
    fn default() -> Self {
        Self::new()
    }
}

/// Finds a gap now and not in mid-game, where the goal is low enough for that to be quick.
///
/// The policy is not kept, since the strategy itself also answers for games from other scores.
fn checked(strategy: Arc<dyn Strategy>, rules: &Rules) -> Result<Arc<dyn Strategy>> {
    if rules.goal() > LISTED_GOAL {
        return Ok(strategy);
    }
    match Policy::new(&strategy, rules) {
        // One that is too intricate to tabulate can still play.
        Ok(_) | Err(Error::Intractable { .. }) => Ok(strategy),
        Err(error) => Err(error),
    }
}
