//! What the `external` feature adds to a loader.

use std::path::Path;

use super::loader::Loader;
use crate::contest;
use crate::import::roster::Roster;
use crate::{Error, Input, Result};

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
        if let Some(problem) = contest::why_unconfined(&roster).filter(|_| self.is_confined) {
            return Err(Error::file(&roster.directory, problem).fixable_by(Input::Confinement));
        }
        self.report(&roster.notes);
        Ok(roster)
    }
}
