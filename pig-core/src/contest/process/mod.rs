//! Starting other programs, talking with them, and leaving nothing of them behind.

mod children;
mod conversation;
mod launcher;
#[cfg(unix)]
mod pipe;
pub(super) mod threads;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use self::children::stop_programs;
pub(super) use self::children::{Running, Scratch};
pub(super) use self::conversation::Conversation;
pub(super) use self::launcher::Launcher;
#[cfg(windows)]
use self::windows::{Group, Pipe};
#[cfg(unix)]
use self::{pipe::Pipe, unix::Group};

type Pipes = (Pipe<ChildStdin>, Pipe<ChildStdout>, Pipe<ChildStderr>);

/// How often to look whether a silent program has ended.
pub(super) const POLL: Duration = Duration::from_millis(10);

/// How long to wait for an exit or a closed pipe that should be on its way.
pub(super) const GRACE: Duration = Duration::from_millis(500);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
