//! A language's adapter, and the temporary folders that it and its entries run from.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::files::is_personal;
use super::source::Source;
use crate::Result;
use crate::contest::process::{Launcher, Sandbox, Scratch};

/// The time that a compiler gets. A short limit is meant for entries.
pub(super) const TOOL_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct Adapter {
    /// Starts `java` or `python3`, by its full path, with the adapter.
    pub(super) runtime: Launcher,
    /// Where the language and its packages are installed.
    pub(super) installation: Vec<PathBuf>,
    pub(super) folder: Scratch,
}

impl Adapter {
    /// Starts the runtime for one entry. If it has a sandbox, the language's files are added to that.
    pub(super) fn launcher(
        &self,
        label: &str,
        source: &Source,
        sandbox: Option<&Sandbox>,
    ) -> Launcher {
        let mut launcher = self.runtime.clone();
        launcher.name = label.to_owned();
        launcher.sandbox = sandbox.cloned().map(|mut sandbox| {
            // A package that is installed for editing puts its whole project on Python's path.
            let is_apart = |path: &&PathBuf| !source.file.starts_with(path) && !is_personal(path);
            sandbox
                .readable
                .extend(self.installation.iter().filter(is_apart).cloned());
            sandbox.readable.push(self.folder.path().to_owned());
            sandbox
        });
        if cfg!(target_os = "linux") {
            // Under another locale, Java cannot open a path with an accent in it.
            launcher.variables.push(("LC_ALL", "C.UTF-8".into()));
        }
        launcher
    }
}

/// A temporary folder for the program of `launcher`, which is named if there can be none.
pub(super) fn scratch(
    launcher: &Launcher,
    fill: impl FnOnce(&Path) -> io::Result<()>,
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
        let mut files = files.iter();
        files.try_for_each(|(name, text)| fs::write(folder.join(name), text))
    })
}
