//! Programs and folders that go, with all that they hold, on Ctrl-C.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::{fs, io};

use super::lock;
use super::running::Running;

/// All that may still exist, or `None` once [`stop_programs`] has been called.
static IN_USE: Mutex<Option<InUse>> = Mutex::new(Some(InUse {
    programs: Vec::new(),
    folders: Vec::new(),
}));

struct InUse {
    programs: Vec<Weak<Running>>,
    folders: Vec<PathBuf>,
}

/// Ends every program that a [`Loader`](crate::external::Loader) has started, removes the folders
/// that it made for them, and lets no more start. A `live:` program that is not stuck first sees
/// its input end, and gets the time limit to exit in.
///
/// Call it from a Ctrl-C handler, just before exiting. On Unix each program has a process group of
/// its own, so the terminal's signal does not reach it.
pub fn stop_programs() {
    // The lock is kept throughout, so a second caller cannot exit before the first has finished.
    let mut in_use = lock(&IN_USE);
    if let Some(InUse { programs, folders }) = in_use.take() {
        let programs = programs.iter().filter_map(Weak::upgrade);
        let (saving, others): (Vec<_>, Vec<_>) = programs.partition(|one| one.interrupt());
        others.iter().for_each(|program| program.end());
        for program in saving {
            program.finish();
            program.end();
        }
        for folder in folders {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

/// Has `start` start a program, leaving no moment in which Ctrl-C could miss it.
pub(super) fn register<T>(
    start: impl FnOnce() -> io::Result<(Arc<Running>, T)>,
) -> io::Result<(Arc<Running>, T)> {
    let mut in_use = lock(&IN_USE);
    let programs = &mut in_use.as_mut().ok_or(io::ErrorKind::Interrupted)?.programs;
    let started = start()?;
    programs.retain(|program| program.strong_count() > 0);
    programs.push(Arc::downgrade(&started.0));
    Ok(started)
}

/// A temporary folder.
#[derive(Debug)]
pub(crate) struct Scratch(PathBuf);

impl Scratch {
    /// Makes one and has `fill` write to it, leaving no moment in which Ctrl-C could miss a file.
    pub(crate) fn new(fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Self> {
        let mut in_use = lock(&IN_USE);
        let in_use = in_use.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let mut builder = tempfile::Builder::new();
        // It may hold copies of private files.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("pig-").tempdir()?;
        fill(folder.path())?;
        let folder = folder.keep();
        in_use.folders.push(folder.clone());
        Ok(Self(folder))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        if let Some(in_use) = &mut *lock(&IN_USE) {
            in_use.folders.retain(|folder| *folder != self.0);
        }
    }
}
