//! Starting other programs, talking with them, and leaving nothing of them behind.

mod cleanup;
mod conversation;
mod launcher;
#[cfg(unix)]
mod pipe;
mod running;
mod sandbox;
mod tail;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(super) use self::cleanup::Scratch;
pub use self::cleanup::stop_programs;
pub(super) use self::conversation::Conversation;
pub(super) use self::launcher::Launcher;
pub(crate) use self::launcher::Notes;
pub(super) use self::sandbox::Sandbox;
#[cfg(windows)]
use self::windows::{Group, Pipe, Pipes};
#[cfg(unix)]
use self::{
    pipe::Pipe,
    unix::{Group, Pipes},
};

/// How long to wait for an exit or a closed pipe that should be on its way.
const GRACE: Duration = Duration::from_millis(500);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
