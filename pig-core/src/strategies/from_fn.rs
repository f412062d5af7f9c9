//! A closure as a strategy.

use std::fmt;

use crate::player::require_deterministic;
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

/// A strategy that rolls with the chance that `chance_of_rolling` gives, from 0 to 1. The same
/// situation must always get the same chance; the game makes the random draws.
///
/// ```
/// use pig_core::strategies::{SimpleHoldPlayer, from_chance};
/// use pig_core::{Rules, exact};
///
/// let wavering = from_chance(|s| (1.0 - f64::from(s.turn()) / 40.0).max(0.0));
/// let duel = exact::duel(&wavering, &SimpleHoldPlayer::new(20)?, &Rules::default())?;
/// assert!(duel.win_rate() < 0.5);
/// # Ok::<(), pig_core::Error>(())
/// ```
pub fn from_chance<F: Fn(&Situation) -> f64 + Send + Sync>(chance_of_rolling: F) -> FromFn<F> {
    FromFn(chance_of_rolling)
}

/// The strategy that [`from_fn`] or [`from_chance`] makes.
#[derive(Clone, Copy)]
pub struct FromFn<F>(F);

impl<A: Into<f64>, F: Fn(&Situation) -> A + Send + Sync> Strategy for FromFn<F> {
    #[inline]
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        require_deterministic(self.0(situation).into(), situation)
    }

    #[inline]
    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        Ok(self.0(situation).into())
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FromFn").finish_non_exhaustive()
    }
}
