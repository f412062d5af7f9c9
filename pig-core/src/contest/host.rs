//! The games that a program is loaded for, and where it runs.

use std::path::Path;
use std::time::Duration;

use crate::Rules;

pub(crate) struct Host<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) start: &'a [u32],
    pub(crate) covers_every_start: bool,
    pub(crate) directory: &'a Path,
    /// Whether the files directly in `directory` belong to different entrants.
    pub(crate) is_shared: bool,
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
