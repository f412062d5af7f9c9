//! Starting other programs, talking with them, and leaving nothing of them behind.

mod children;
mod conversation;
mod launcher;
pub(super) mod pipes;

use std::time::Duration;

pub use self::children::stop_programs;
pub(super) use self::children::{Running, Scratch, lock};
pub(super) use self::conversation::Conversation;
pub(super) use self::launcher::Launcher;

/// How often to look whether a silent program has ended.
pub(super) const POLL: Duration = Duration::from_millis(10);

/// How long to wait for an exit or a closed pipe that should be on its way.
pub(super) const GRACE: Duration = Duration::from_millis(500);
