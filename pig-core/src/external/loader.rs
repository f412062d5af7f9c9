//! From a strategy's name to the strategy, opening files and starting programs as needed.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crate::import::roster::Roster;
use crate::import::rules::RULES_BYTES;
use crate::import::sheet::Sheet;
use crate::import::{self, Noted, table};
use crate::limits::TABLE_BYTES;
use crate::policy::checked;
use crate::progress::UNWATCHED;
use crate::spec::Kind;
use crate::strategies::CounterPlayer;
use crate::text::printable;
use crate::{
    Contender, Error, Input, Progress, Result, Rules, RulesBuilder, Strategy, StrategySpec, Throw,
};

/// Makes any strategy from its name, including those that need a file or a program.
///
/// `exec:` and `live:` run a command with the user's own rights. For a name from a record, a request or any other
/// source that should not run commands, use [`StrategySpec::build`] instead.
#[derive(Clone)]
#[cfg_attr(
    not(feature = "external"),
    allow(dead_code, reason = "some settings are for programs")
)]
pub struct Loader {
    pub(super) directory: PathBuf,
    /// Whether the directory is a folder of submissions.
    is_contest: bool,
    /// The files of the roster's entries.
    entries: Vec<PathBuf>,
    pub(super) is_confined: bool,
    timeout: Duration,
    start: Vec<u32>,
    covers_every_start: bool,
    fill: Option<StrategySpec>,
    notes: Option<Notes>,
    progress: Option<Watcher>,
    #[cfg(feature = "external")]
    adapters: Arc<crate::contest::Adapters>,
}

type Notes = Arc<AssertUnwindSafe<Box<dyn Fn(&str) + Send + Sync>>>;
type Watcher = Arc<AssertUnwindSafe<Box<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>>>;

impl Loader {
    /// A loader that works from the current directory.
    pub fn new() -> Self {
        Self {
            directory: PathBuf::new(),
            is_contest: false,
            entries: Vec::new(),
            is_confined: true,
            timeout: Duration::from_secs(20),
            start: Vec::new(),
            covers_every_start: false,
            fill: None,
            notes: None,
            progress: None,
            #[cfg(feature = "external")]
            adapters: Default::default(),
        }
    }

    /// Sets the directory that paths are relative to and that programs run from.
    #[must_use]
    pub fn with_directory(self, directory: impl Into<PathBuf>) -> Self {
        Self {
            directory: directory.into(),
            is_contest: false,
            entries: Vec::new(),
            ..self
        }
    }

    /// Works from the directory of `roster`. In a folder of submissions, each entry is then kept
    /// apart from the files that it does not use.
    #[must_use]
    pub fn with_roster(self, roster: &Roster) -> Self {
        Self {
            is_contest: roster.is_folder,
            entries: roster.files(),
            ..self.with_directory(&roster.directory)
        }
    }

    /// Sets how long each start of a program may take. A start has at most 500,000 lines to
    /// answer. In real games, it is the limit for each answer, and for exiting. It is 20 s unless
    /// this is called.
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

    /// Has a table play `strategy` wherever it has a gap. Its paths are relative to the current directory.
    #[must_use]
    pub fn with_fill(self, strategy: StrategySpec) -> Self {
        let fill = Some(strategy);
        Self { fill, ..self }
    }

    /// Calls `note`, from any thread, with each line that a user should see about how an input was
    /// read, what was ignored in it and what was changed.
    #[must_use]
    pub fn with_notes(self, note: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self {
            notes: Some(Arc::new(AssertUnwindSafe(Box::new(note)))),
            ..self
        }
    }

    /// Has the check of each formula and table report to `progress`, which may stop it. See
    /// [`Progress`].
    #[must_use]
    pub fn with_progress(
        self,
        progress: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            progress: Some(Arc::new(AssertUnwindSafe(Box::new(progress)))),
            ..self
        }
    }

    fn progress(&self) -> &Progress<'_> {
        self.progress
            .as_ref()
            .map_or(UNWATCHED, |watcher| &*watcher.0)
    }

    /// Returns what `work` gives together with its notes, which then go nowhere else.
    ///
    /// ```
    /// use pig_core::Rules;
    /// use pig_core::external::Loader;
    ///
    /// let spec = "when:turn >= 20".parse()?;
    /// let (mine, notes) = Loader::new().collect_notes(|loader| loader.load(&spec, &Rules::default()));
    /// assert!(mine.is_ok() && notes[0].contains("when to roll"));
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    pub fn collect_notes<T>(&self, work: impl FnOnce(&Self) -> T) -> (T, Vec<String>) {
        let (sender, notes) = mpsc::channel();
        let outer = self.clone();
        // A program that has to be killed is reported long after it was loaded.
        let loader = self.clone().with_notes(move |note| {
            if let Err(late) = sender.send(note.to_owned()) {
                outer.report(&[late.0]);
            }
        });
        (work(&loader), notes.try_iter().collect())
    }

    pub(super) fn report(&self, notes: &[String]) {
        if let Some(report) = &self.notes {
            notes.iter().for_each(|note| (report.0)(&printable(note)));
        }
    }

    fn report_lints(&self, spec: &StrategySpec, rules: &Rules) {
        let players = if self.start.is_empty() {
            2
        } else {
            self.start.len()
        };
        self.report(&import::lints::notes(spec, rules, players));
    }

    fn reported<T>(&self, (value, notes): Noted<T>) -> T {
        self.report(&notes);
        value
    }

    /// Makes the strategy for `rules`. It does no more I/O once this returns.
    ///
    /// # Errors
    ///
    /// If a formula, table or program is faulty, or has no answer in a situation that its own
    /// choices can lead to. Past [`LISTED_GOAL`](crate::limits::LISTED_GOAL), a program or a list is refused, and a gap in a
    /// formula or a grid is an error only when it is met. An entry that remembers or is randomised
    /// is no strategy, and needs [`contender`](Self::contender).
    pub fn load(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        self.contender(spec, rules)?.strategy().cloned()
    }

    /// As [`load`](Self::load), but refuses a file or a program, so the name may come from anyone.
    ///
    /// # Errors
    ///
    /// As for [`StrategySpec::build`], and if a formula fails where its own choices can lead.
    pub fn load_without_io(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        if let Kind::Counter(target) = &spec.0 {
            return self.load_without_io(target, rules).and(spec.build());
        }
        let mut strategy = spec.build()?;
        if let Kind::Formula(_) = spec.0 {
            strategy = checked(strategy, rules, &self.start, self.progress())?;
        }
        self.report_lints(spec, rules);
        Ok(strategy)
    }

    /// As [`load`](Self::load), but an entry that remembers or is randomised is taken too. Each of its
    /// players is a program of its own, which ends when the player is dropped.
    ///
    /// # Errors
    ///
    /// As for `load`, or if an entry cannot be compiled or started, or fails in its trial games.
    pub fn contender(&self, spec: &StrategySpec, rules: &Rules) -> Result<Contender> {
        #[cfg(feature = "external")]
        if let Some(program) = self.program(spec, rules) {
            return program;
        }
        Ok(match &spec.0 {
            Kind::Counter(target) => Contender::from(CounterPlayer::new(self.load(target, rules)?)),
            Kind::Table(file) => {
                let sheet = table::open(&self.directory.join(file))?;
                // The fill was not named in the roster, so its paths are not relative to that.
                let mut outer = self.clone().with_directory("");
                let fill = outer.fill.take().map(|fill| outer.load(&fill, rules));
                let (label, fill) = (spec.to_string(), fill.transpose()?);
                let table = table::read(&sheet, label, fill, rules, &self.start, self.progress())?;
                self.reported(table).into()
            }
            _ => self.load_without_io(spec, rules)?.into(),
        })
    }

    /// `None` if `spec` names no program.
    #[cfg(feature = "external")]
    fn program(&self, spec: &StrategySpec, rules: &Rules) -> Option<Result<Contender>> {
        let loader = self.clone();
        let host = crate::contest::Host {
            rules,
            start: &self.start,
            covers_every_start: self.covers_every_start,
            directory: &self.directory,
            is_contest: self.is_contest,
            entries: &self.entries,
            is_confined: self.is_confined,
            notes: Arc::new(move |note| loader.report(&[note.to_owned()])),
            timeout: self.timeout,
        };
        crate::contest::load(spec, &host, &self.adapters)
    }

    /// Makes the strategy of a table that is given as text, such as cells pasted from a
    /// spreadsheet, and is to be called `name`. It does no I/O, so the text may come from anyone.
    ///
    /// ```
    /// use pig_core::external::Loader;
    /// use pig_core::{Rules, Situation};
    ///
    /// let rules = Rules::default();
    /// let grid = "\t0-49\t50+\n0+\t20\t30";
    /// let mine = Loader::new().table_from_text("mine", grid, &rules)?;
    /// assert!(mine.is_rolling(&Situation::new(&rules, 10, 60, 25))?);
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load), and if the fill needs a file or a program.
    pub fn table_from_text(
        &self,
        name: &str,
        text: &str,
        rules: &Rules,
    ) -> Result<Arc<dyn Strategy>> {
        let sheet = Sheet::from_text(name, text, TABLE_BYTES)?;
        let fill = self.fill.as_ref().map(|fill| {
            // A formula need not answer where the table does, so it is not checked.
            self.report_lints(fill, rules);
            fill.build()
        });
        let table = table::read(
            &sheet,
            name.to_owned(),
            fill.transpose()?,
            rules,
            &self.start,
            self.progress(),
        )?;
        Ok(self.reported(table))
    }

    /// Reads a roster. It opens no table and starts no program.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, lacks a column or has no entries, or if a name is used twice.
    /// A missing name or a bad strategy is no error here, since it fails only its own entry.
    pub fn roster(&self, path: impl AsRef<Path>) -> Result<Roster> {
        let roster = Roster::read(self.directory.join(path))?;
        self.report(&roster.notes);
        #[cfg(feature = "external")]
        if let Some(problem) = crate::contest::why_unconfined(&roster).filter(|_| self.is_confined)
        {
            self.report(&[format!("the roster: {problem}")]);
        }
        Ok(roster)
    }

    /// Starts on the rules of a variant such as `two-dice`, or of a rules file, which is any `name`
    /// with a dot or a slash in it. A goal and house rules can then be added.
    ///
    /// # Errors
    ///
    /// If there is no such variant, or the file cannot be read or is ambiguous.
    pub fn rules(&self, name: &str) -> Result<RulesBuilder> {
        if name.contains(['.', '/', '\\']) {
            let sheet = Sheet::read(&self.directory.join(name), RULES_BYTES)?;
            return Ok(Rules::builder().table(self.reported(import::rules::read(&sheet)?)));
        }
        let variant = name.parse().map_err(|error| {
            let problem = format!("{error}, or name a file such as ./rules.csv");
            Error::invalid(Input::Rules, problem)
        })?;
        Ok(Rules::builder().variant(variant))
    }

    /// Reads the text of a rules file, which errors call `name`. It does no I/O. The weights are
    /// scaled to the smallest whole numbers.
    ///
    /// ```
    /// use pig_core::Rules;
    /// use pig_core::external::Loader;
    ///
    /// let table = Loader::new().rules_table_from_text("coin", "weight,result\n25%,bust\n75%,1")?;
    /// assert_eq!([table[0].weight(), table[1].weight()], [1, 3]);
    /// let rules = Rules::builder().table(table).goal(10).build()?;
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is ambiguous, or gives a game that cannot be played.
    pub fn rules_table_from_text(&self, name: &str, text: &str) -> Result<Vec<Throw>> {
        let sheet = Sheet::from_text(name, text, RULES_BYTES)?;
        Ok(self.reported(import::rules::read(&sheet)?))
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
