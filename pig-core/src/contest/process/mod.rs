//! Starting other programs, talking with them, and leaving nothing of them behind.

mod children;
mod conversation;
mod launcher;
pub(crate) mod pipes;

use std::time::Duration;

pub use self::children::stop_programs;
pub(crate) use self::children::{Running, Scratch, lock};
pub(crate) use self::conversation::Conversation;
pub(crate) use self::launcher::Launcher;

/// How often to look whether a silent program has ended.
pub(crate) const POLL: Duration = Duration::from_millis(10);

/// How long to wait for an exit or a closed pipe that should be on its way.
pub(crate) const GRACE: Duration = Duration::from_millis(500);
