//! Other people's programs: processes, protocols, adapters, and a folder of submissions.

pub(crate) mod entry;
mod folder;
pub(crate) mod live;
pub(crate) mod process;
pub(crate) mod program;
pub(crate) mod submissions;
