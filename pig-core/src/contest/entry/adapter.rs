//! A language's adapter, and the temporary folders that it and its entries run from.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use crate::Result;
use crate::contest::process::{Launcher, Scratch};

/// The least time that a compiler gets. A short limit is meant for entries.
pub(super) const TOOL_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug)]
pub(super) struct Adapter {
    /// `java` or `python3`, or where that is.
    pub(super) runtime: PathBuf,
    pub(super) folder: Scratch,
}

/// A temporary folder for the program of `launcher`, which is named if there can be none.
pub(super) fn scratch(
    launcher: &Launcher,
    fill: impl FnOnce(&std::path::Path) -> io::Result<()>,
) -> Result<Scratch> {
    Scratch::new(fill).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => launcher.cannot_start(&error),
        _ => launcher.refusal(
            &format!("no temporary folder could be made for it: {error}; make room, or set TMPDIR"),
            Vec::new(),
        ),
    })
}

/// A temporary folder with these files, each a name and its text.
pub(super) fn unpack(launcher: &Launcher, files: &[(&str, &str)]) -> Result<Scratch> {
    scratch(launcher, |folder| {
        files
            .iter()
            .try_for_each(|(name, text)| fs::write(folder.join(name), text))
    })
}
