//! Child processes and folders that go, with all that they hold, when dropped or on Ctrl-C.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::{GRACE, Group, POLL, Pipes, lock};

/// All that may still exist, or `None` once [`stop_programs`] has been called.
static IN_USE: Mutex<Option<InUse>> = Mutex::new(Some(InUse {
    children: Vec::new(),
    folders: Vec::new(),
}));

struct InUse {
    children: Vec<Weak<Mutex<Group>>>,
    folders: Vec<PathBuf>,
}

/// Ends every program that a [`Loader`](crate::external::Loader) has started, removes the folders
/// that it made for them, and lets no more start.
///
/// Call it from a Ctrl-C handler, just before exiting. On Unix each program has a process group of
/// its own, so the terminal's signal does not reach it.
pub fn stop_programs() {
    // The lock is kept throughout, so a second caller cannot exit before the first has finished.
    let mut in_use = lock(&IN_USE);
    if let Some(InUse { children, folders }) = in_use.take() {
        for child in children.iter().filter_map(Weak::upgrade) {
            lock(&child).end();
        }
        for folder in folders {
            let _ = fs::remove_dir_all(folder);
        }
    }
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

/// A running program.
#[derive(Debug)]
pub(crate) struct Running(Arc<Mutex<Group>>);

impl Running {
    pub(super) fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());

        // Starting under the lock leaves no moment in which Ctrl-C could miss the child.
        let mut in_use = lock(&IN_USE);
        let children = &mut in_use.as_mut().ok_or(io::ErrorKind::Interrupted)?.children;
        let (group, pipes) = Group::spawn(command)?;
        let running = Self(Arc::new(Mutex::new(group)));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&running.0));
        Ok((running, pipes))
    }

    /// How the program ended, if it has.
    pub(crate) fn status(&self) -> Option<ExitStatus> {
        lock(&self.0).status()
    }

    /// How the program ended, if it does within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        while self.status().is_none() && started.elapsed() < patience {
            thread::sleep(POLL);
        }
        self.status()
    }

    /// What became of a program whose output has ended. Its pipes close just before it exits.
    pub(crate) fn ending(&self) -> String {
        match self.wait(GRACE) {
            Some(status) if status.success() => "exited".to_owned(),
            Some(status) => format!("crashed ({status})"),
            None => "closed its output".to_owned(),
        }
    }

    pub(super) fn end(&self) {
        lock(&self.0).end();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end();
    }
}
