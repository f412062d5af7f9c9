//! Which turn totals the rolls can add up to.

use super::{Outcome, Rules};

impl Rules {
    /// Each number of scoring rolls that can add up to `total`, in ascending order. `is_forced`
    /// says whether the last of them must be rolled on. The work grows with `total`.
    pub(crate) fn roll_counts(&self, total: u32, is_forced: bool) -> impl Iterator<Item = u32> {
        let outcomes = || self.chances().iter().map(|&(outcome, _)| outcome);
        let gains = move || outcomes().filter_map(Outcome::points);
        let smallest = gains().min().unwrap_or(1);

        // Every roll scores `smallest` and a surplus. For each sum, the fewest surpluses in it.
        let mut fewest = vec![0_u32];
        for sum in 1..=total {
            let before = gains().filter_map(|gain| sum.checked_sub(gain - smallest));
            let counts = before.filter_map(|before| fewest.get(before as usize));
            fewest.push(
                counts
                    .min()
                    .map_or(u32::MAX, |count| count.saturating_add(1)),
            );
        }
        (1..=total / smallest).filter(move |rolls| {
            let surplus = total - rolls * smallest;
            let last = outcomes().filter(|last| matches!(last, Outcome::Again(_)) == is_forced);
            last.filter_map(|last| surplus.checked_sub(last.points()? - smallest))
                .any(|before| fewest[before as usize] < *rolls)
        })
    }
}
