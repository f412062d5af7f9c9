//! What the `external` feature adds to a loader.

use std::path::Path;
use std::sync::Arc;

use super::loader::Loader;
use crate::contest::{self, Host, Sandbox};
use crate::import::roster::Roster;
use crate::{Contender, Error, Input, Result, Rules, StrategySpec};

pub(super) const CANNOT_CONFINE: &str = "its entries cannot be confined on this system, so they could read \
    and change your files; confinement needs Linux 6.7 or later with Landlock, so read the entries \
    first, or run them in a container or a virtual machine";

impl Loader {
    /// Gives `java:` and `python:` entries the user's own rights and environment.
    ///
    /// Otherwise an entry gets a clean environment. On Linux it is also confined with Landlock: it
    /// reads only its own files, the sources that it uses, and those of the system and its
    /// language; writes only to its temporary folder; and opens no TCP connection.
    #[must_use]
    pub fn unconfined(mut self) -> Self {
        self.is_confined = false;
        self
    }

    /// The roster of a folder of submissions, in the order of their names. It starts no program.
    /// Load its entries [`with_roster`](Self::with_roster).
    ///
    /// Each subfolder is an entrant, whose entry is the `.java`, `.py` or `.csv` file called `entry`,
    /// such as `StrategicPlayer`, at any depth. Each file of those kinds directly
    /// in the folder is an entrant too, unless it is a roster or only serves other entries.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read or has no entrant, or if it has programs that this system cannot
    /// confine. A subfolder with no entry, or with several, fails only its own.
    pub fn submissions(&self, folder: impl AsRef<Path>, entry: &str) -> Result<Roster> {
        let roster = contest::submissions(&self.directory.join(folder), entry)?;
        if self.cannot_confine(&roster) {
            return Err(
                Error::file(&roster.directory, CANNOT_CONFINE).fixable_by(Input::Confinement)
            );
        }
        self.report(roster.notes());
        Ok(roster)
    }

    pub(super) fn cannot_confine(&self, roster: &Roster) -> bool {
        let mut specs = roster.entries.iter().flat_map(|entry| &entry.strategy);
        let has_programs =
            specs.any(|spec| matches!(spec, StrategySpec::Java(_) | StrategySpec::Python(_)));
        self.is_confined && has_programs && !Sandbox::is_enforced()
    }

    /// `None` if `spec` names no program.
    pub(super) fn program(&self, spec: &StrategySpec, rules: &Rules) -> Option<Result<Contender>> {
        let loader = self.clone();
        let host = Host {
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
        contest::load(spec, &host, &self.adapters)
    }
}
