//! An entry that is ready to be started.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::adapter::{Adapter, scratch};
use crate::Result;
use crate::contest::process::{Conversation, Launcher, Scratch};

/// The least time for the trial games, and for each count of the table. A short time limit is meant
/// for an entry that hangs, and should not cost a sound one its exact results.
const MIN_TIME: Duration = Duration::from_secs(60);

pub(super) struct Entry {
    pub(super) label: String,
    pub(super) goal: u32,
    pub(super) launcher: Launcher,
    /// Each data file or folder, and its place in the working folder.
    pub(super) data: Vec<(PathBuf, PathBuf)>,
    /// What the launcher's arguments point to.
    pub(super) _folders: (Arc<Adapter>, Option<Scratch>),
}

impl Entry {
    /// Starts it in a folder of its own, so that no start sees what another wrote. Also says
    /// whether it reads `banked`.
    pub(super) fn start(&self, seed: u64, notes: &mut Vec<String>) -> Result<(Conversation, bool)> {
        let folder = scratch(&self.launcher, |folder| {
            // What cannot be copied is left out. If the entry needs it, it will say so.
            for (original, place) in &self.data {
                let copy = folder.join(place);
                if original.is_dir() {
                    let _ = fs::create_dir(copy);
                } else if original.is_file() && !copy.exists() {
                    let _ = fs::copy(original, copy);
                }
            }
            Ok(())
        })?;
        let mut launcher = self.launcher.clone();
        launcher.directory = folder.path().to_owned();
        let temporary = ["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder.path().into()));
        launcher.variables.extend(temporary);
        let mut adapter = Conversation::start(launcher)?;
        adapter.folder = Some(folder);
        let reads_banked = adapter.greet(self.goal, seed, notes)? == "banked";
        Ok((adapter, reads_banked))
    }

    /// How long its trial games may take, and each count of its table.
    pub(super) fn patience(&self) -> Duration {
        self.launcher.timeout.max(MIN_TIME)
    }

    pub(super) fn too_slow(&self, work: &str) -> String {
        let seconds = self.patience().as_secs_f64();
        format!(
            "it timed out, taking over {seconds} s to {work}; make it faster, or raise the time limit past that"
        )
    }
}
