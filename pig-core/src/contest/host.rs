//! The games that a program is loaded for, and where it runs.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::process::Notes;
use crate::Rules;

pub(crate) struct Host<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) start: &'a [u32],
    pub(crate) covers_every_start: bool,
    pub(crate) directory: &'a Path,
    /// Whether `directory` is a folder of submissions, whose files belong to different entrants.
    pub(crate) is_contest: bool,
    /// The files of the roster's entries.
    pub(crate) entries: &'a [PathBuf],
    pub(crate) is_confined: bool,
    pub(crate) notes: Notes,
    pub(crate) timeout: Duration,
}

impl Host<'_> {
    /// The scores that a player can have before it has held a turn.
    pub(super) fn first_scores(&self) -> Vec<u32> {
        let is_first =
            |score: &u32| *score == 0 || self.covers_every_start || self.start.contains(score);
        (0..self.rules.goal()).filter(is_first).collect()
    }
}
