//! A closure as a strategy.

use std::fmt;

use crate::{Result, Situation, Strategy};

/// A strategy that rolls while `is_rolling` says so. The same situation must always get the same
/// answer.
///
/// ```
/// use pig_core::strategies::from_fn;
/// use pig_core::{Rules, exact};
///
/// let hold_20 = from_fn(|situation| situation.turn() < 20);
/// let turns = exact::solo(&hold_20, &Rules::default())?.mean_turns();
/// assert_eq!(format!("{turns:.2}"), "12.64");
/// # Ok::<(), pig_core::Error>(())
/// ```
pub fn from_fn<F: Fn(&Situation) -> bool + Send + Sync>(is_rolling: F) -> FromFn<F> {
    FromFn(is_rolling)
}

/// The strategy that [`from_fn`] makes.
#[derive(Clone, Copy)]
pub struct FromFn<F>(F);

impl<F: Fn(&Situation) -> bool + Send + Sync> Strategy for FromFn<F> {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        Ok(self.0(situation))
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FromFn").finish_non_exhaustive()
    }
}
