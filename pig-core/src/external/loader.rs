//! From a strategy's name to the strategy, opening files and starting programs as needed.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::contest::entry::{self, Language, Tools};
use crate::contest::process::Launcher;
use crate::contest::{live, program};
use crate::import::table;
use crate::policy::checked;
use crate::strategies::CounterPlayer;
use crate::text::printable;
use crate::{Contender, Result, Rules, Strategy, StrategySpec};

/// Makes any strategy from its name, including those that need a file or a program.
///
/// A program runs with the user's own rights. For a name from a record, a request or any other
/// source that should not run commands, use [`StrategySpec::build`] instead.
#[derive(Clone)]
pub struct Loader {
    pub(crate) directory: PathBuf,
    pub(crate) timeout: Duration,
    pub(crate) start: Vec<u32>,
    covers_every_start: bool,
    pub(crate) fill: Option<StrategySpec>,
    notes: Option<Notes>,
    pub(crate) tools: Arc<Tools>,
}

type Notes = Arc<AssertUnwindSafe<Box<dyn Fn(&str) + Send + Sync>>>;

impl Loader {
    /// How long each start of a program may take, unless [`with_timeout`](Self::with_timeout) is used.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

    /// A loader that works from the current directory.
    pub fn new() -> Self {
        Self {
            directory: PathBuf::new(),
            timeout: Self::DEFAULT_TIMEOUT,
            start: Vec::new(),
            covers_every_start: false,
            fill: None,
            notes: None,
            tools: Arc::default(),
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
    /// [`PROGRAM_LINES`](crate::limits::PROGRAM_LINES) lines to answer. In real games, it is the
    /// limit for each answer.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Sets the scores that games will start from, so that what they lead to is covered too.
    #[must_use]
    pub fn with_start(self, scores: &[u32]) -> Self {
        let start = scores.to_vec();
        Self { start, ..self }
    }

    /// Has each program asked about games that start from any scores, as a search for a fair head
    /// start needs.
    #[must_use]
    pub fn with_every_start(self) -> Self {
        Self {
            covers_every_start: true,
            ..self
        }
    }

    /// The scores that a player can have before it has held a turn.
    pub(crate) fn first_scores(&self, rules: &Rules) -> Vec<u32> {
        let is_first =
            |score: &u32| *score == 0 || self.covers_every_start || self.start.contains(score);
        (0..rules.goal()).filter(is_first).collect()
    }

    /// Has a table play `strategy` wherever it has a gap. Its paths are relative to the current directory.
    #[must_use]
    pub fn with_fill(self, strategy: StrategySpec) -> Self {
        let fill = Some(strategy);
        Self { fill, ..self }
    }

    /// Calls `note`, from any thread, with each line that a user should see about how a file was read.
    #[must_use]
    pub fn with_notes(self, note: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self {
            notes: Some(Arc::new(AssertUnwindSafe(Box::new(note)))),
            ..self
        }
    }

    pub(crate) fn note(&self, line: &str) {
        if let Some(note) = &self.notes {
            (note.0)(&printable(line));
        }
    }

    /// Makes the strategy for `rules`. It does no more I/O once this returns.
    ///
    /// # Errors
    ///
    /// If a formula, table or program is faulty, or has no answer in a situation that its own
    /// choices can lead to. Past [`LISTED_GOAL`](crate::limits::LISTED_GOAL), a program or a list is refused, and a gap in a
    /// formula or a grid is an error only when it is met. An entry that remembers or draws lots
    /// is no strategy, and needs [`contender`](Self::contender).
    pub fn load(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        match spec {
            StrategySpec::Counter(target) => {
                Ok(Arc::new(CounterPlayer::new(self.load(target, rules)?)))
            }
            StrategySpec::Formula(_) => checked(spec.build()?, rules, &self.start),
            StrategySpec::Table(file) => table::load(self, file, spec.to_string(), rules),
            StrategySpec::Program(command) => {
                let launcher = Launcher::parse(command, &self.directory, self.timeout)?;
                let answers = program::tabulate(
                    &launcher,
                    spec.to_string(),
                    rules,
                    self.first_scores(rules),
                )?;
                Ok(Arc::new(answers))
            }
            StrategySpec::Java(_) | StrategySpec::Python(_) | StrategySpec::Live(_) => {
                self.contender(spec, rules)?.strategy().cloned()
            }
            _ => spec.build(),
        }
    }

    /// As [`load`](Self::load), but refuses a file or a program, so the name may come from anyone.
    ///
    /// # Errors
    ///
    /// As for [`StrategySpec::build`], and if a formula fails where its own choices can lead.
    pub fn load_without_io(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        match spec {
            StrategySpec::Counter(target) => self.load_without_io(target, rules).and(spec.build()),
            StrategySpec::Formula(_) => checked(spec.build()?, rules, &self.start),
            _ => spec.build(),
        }
    }

    /// As [`load`](Self::load), but an entry that remembers or draws lots is taken too. Each of its
    /// players is a program of its own, which ends when the player is dropped.
    ///
    /// # Errors
    ///
    /// As for `load`, or if an entry cannot be compiled or started, or fails in its trial games.
    pub fn contender(&self, spec: &StrategySpec, rules: &Rules) -> Result<Contender> {
        let label = spec.to_string();
        match spec {
            StrategySpec::Java(text) => entry::load(self, Language::Java, text, &label, rules),
            StrategySpec::Python(text) => entry::load(self, Language::Python, text, &label, rules),
            StrategySpec::Live(command) => {
                let launcher = Launcher::parse(command, &self.directory, self.timeout)?;
                live::load(launcher, &label, rules)
            }
            _ => self.load(spec, rules).map(Contender::from),
        }
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader")
            .field("directory", &self.directory)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

impl Default for Loader {
    fn default() -> Self {
        Self::new()
    }
}
