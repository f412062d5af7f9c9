//! What the `external` feature adds to a loader.

use std::path::Path;

use super::loader::Loader;
use crate::contest::{self, Host};
use crate::import::roster::Roster;
use crate::{Contender, Result, Rules, StrategySpec};

impl Loader {
    /// The roster of a folder of submissions, in the order of their names. It starts no program.
    /// Load its entries [`with_roster`](Self::with_roster).
    ///
    /// Each subfolder is an entrant, whose entry is the `.java`, `.py` or `.csv` file called `entry`,
    /// such as [`USUAL_ENTRY`](super::USUAL_ENTRY), at any depth. Each file of those kinds directly
    /// in the folder is an entrant too, unless it is a roster or only serves other entries.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read or has no entrant. A subfolder with no entry, or with several,
    /// fails only its own.
    pub fn submissions(&self, folder: impl AsRef<Path>, entry: &str) -> Result<Roster> {
        let roster = contest::submissions(&self.directory.join(folder), entry)?;
        self.report(roster.notes());
        Ok(roster)
    }

    /// `None` if `spec` names no program.
    pub(super) fn program(&self, spec: &StrategySpec, rules: &Rules) -> Option<Result<Contender>> {
        let host = Host {
            rules,
            start: &self.start,
            covers_every_start: self.covers_every_start,
            directory: &self.directory,
            is_shared: self.is_shared,
            timeout: self.timeout,
        };
        let mut notes = Vec::new();
        let loaded = contest::load(spec, &host, &self.adapters, &mut notes);
        self.report(&notes);
        loaded
    }
}
