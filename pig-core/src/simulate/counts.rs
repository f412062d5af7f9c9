//! What a thread counts as it plays.

use super::SoloStats;
use crate::limits::PLAYERS;

/// Whole numbers only, which add up alike however the games were shared.
#[derive(Debug, PartialEq)]
pub(super) struct Counts {
    /// The games won, by the seat that started and then the seat that won.
    pub(super) wins: [[u64; PLAYERS]; PLAYERS],
    /// Empty unless there is only one seat.
    pub(super) solo: SoloStats,
}

impl Counts {
    pub(super) fn merge(mut self, other: Self) -> Self {
        let others = other.wins.as_flattened();
        for (wins, more) in self.wins.as_flattened_mut().iter_mut().zip(others) {
            *wins += more;
        }
        self.solo.merge(&other.solo);
        self
    }
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            wins: Default::default(),
            solo: SoloStats::new(),
        }
    }
}
