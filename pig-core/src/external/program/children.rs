//! Child processes that end, with all that they started, when dropped or on Ctrl-C.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The children that may be running, or `None` once [`stop_programs`] has been called.
static CHILDREN: Mutex<Option<Vec<Weak<Mutex<Child>>>>> = Mutex::new(Some(Vec::new()));

/// Ends every program that a [`Loader`](crate::external::Loader) is asking, and lets no more start.
///
/// Call it from a Ctrl-C handler, just before exiting. On Unix each program has a process group of
/// its own, so the terminal's signal does not reach it.
pub fn stop_programs() {
    // The lock is kept throughout, so a second caller cannot exit before the first has finished.
    let mut children = lock(&CHILDREN);
    for child in children.take().iter().flatten().filter_map(Weak::upgrade) {
        end(&mut lock(&child));
    }
}

/// A running program.
#[derive(Debug)]
pub(super) struct Running(Arc<Mutex<Child>>);

pub(super) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

impl Running {
    pub(super) fn start(command: &mut Command) -> io::Result<(Self, Pipes)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());

        // Starting under the lock leaves no moment in which Ctrl-C could miss the child.
        let mut children = lock(&CHILDREN);
        let children = children.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let running = Self(Arc::new(Mutex::new(child)));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&running.0));
        match pipes {
            (Some(stdin), Some(stdout), Some(stderr)) => Ok((running, (stdin, stdout, stderr))),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// How the program ended, if it has.
    pub(super) fn status(&self) -> Option<ExitStatus> {
        lock(&self.0).try_wait().ok().flatten()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        end(&mut lock(&self.0));
    }
}

/// Failures are ignored, as they only mean that there was nothing left to end.
fn end(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    if child.kill().is_ok() {
        let _ = child.wait();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
