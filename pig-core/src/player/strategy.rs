//! A pure rule for when to roll.

use std::sync::Arc;

use super::Private;
use crate::plan::{Games, Playbook, ThreePlayerBook};
use crate::{Error, Progress, Result, Rules, Situation};

/// A pure rule for when to roll: the same situation always gets the same answer.
///
/// That promise is what allows [exact answers](crate::exact) and the fast path of
/// [simulation](crate::simulate). Every strategy is also a [`PigPlayer`](super::PigPlayer). For a closure, see
/// [`from_fn`](crate::strategies::from_fn).
///
/// ```
/// use pig_core::{Result, Situation, Strategy};
///
/// struct BoldWhenBehind;
///
/// impl Strategy for BoldWhenBehind {
///     fn is_rolling(&self, situation: &Situation) -> Result<bool> {
///         Ok(situation.turn() < if situation.lead() < 0 { 25 } else { 20 })
///     }
/// }
/// ```
pub trait Strategy: Send + Sync {
    /// Whether to roll again.
    ///
    /// # Errors
    ///
    /// If the strategy has no answer. See [`Error::player`](crate::Error::player).
    fn is_rolling(&self, situation: &Situation) -> Result<bool>;

    /// The chance of rolling again, from 0 to 1. This is what games and exact answers ask.
    ///
    /// A rule that leaves its choice to chance overrides this, and the game makes the draw. Its
    /// [`is_rolling`](Self::is_rolling) then has no answer. For a closure, see
    /// [`from_chance`](crate::strategies::from_chance).
    ///
    /// # Errors
    ///
    /// As for [`is_rolling`](Self::is_rolling).
    #[inline]
    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        Strategy::is_rolling(self, situation).map(f64::from)
    }

    /// Gets ready for a game of `players` under `rules`, before any question is asked. Long work,
    /// such as solving the game, reports to `progress` and can be stopped by it.
    ///
    /// # Errors
    ///
    /// If the strategy cannot play that game, or [`Error::Cancelled`].
    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        let _ = (rules, players, progress);
        Ok(())
    }

    /// What to call it at the table, such as `hold:20`.
    fn label(&self) -> Option<String> {
        None
    }

    /// Whether another strategy answers for it here, as the fill does in the gaps of a table. It is
    /// `None` everywhere for a strategy that has no fill.
    fn is_filled(&self, situation: &Situation) -> Option<bool> {
        let _ = situation;
        None
    }

    /// Its plans for `games`, where it has a cheaper way to them than being asked.
    #[doc(hidden)]
    fn playbook(&self, _: Games, _: Private) -> Option<Result<Arc<Playbook>>> {
        None
    }

    /// Its plans against two opponents, where it has them written out.
    #[doc(hidden)]
    fn three_player_book(&self, _: &Rules, _: Private) -> Option<Result<&ThreePlayerBook>> {
        None
    }

    /// The addresses of the value and of the code that answer for it, behind any pointers.
    #[doc(hidden)]
    // Each inlined copy could name another copy of the code.
    #[inline(never)]
    fn addresses(&self, _: Private) -> [*const (); 2] {
        let code = <Self as Strategy>::chance_of_rolling as *const ();
        [std::ptr::from_ref(self).cast(), code]
    }
}

/// The answer of a rule whose chance of rolling is `chance`, unless it is randomised.
pub(crate) fn require_deterministic(chance: f64, situation: &Situation) -> Result<bool> {
    match valid_chance(chance, situation)? {
        0.0 => Ok(false),
        1.0 => Ok(true),
        _ => Err(Error::player(format!(
            "at {situation} the strategy is randomised, so ask for its chance_of_rolling"
        ))),
    }
}

/// Passes on what a player gave as its chance of rolling, if it is one.
#[inline]
pub(crate) fn valid_chance(chance: f64, situation: &Situation) -> Result<f64> {
    if (0.0..=1.0).contains(&chance) {
        return Ok(chance);
    }
    Err(Error::player(format!(
        "at {situation} the chance of rolling is not a number from 0 to 1"
    )))
}

macro_rules! forward_strategy {
    ($($pointer:ty),*) => {$(
        #[deny(clippy::missing_trait_methods)]
        impl<S: Strategy + ?Sized> Strategy for $pointer {
            #[inline]
            fn is_rolling(&self, situation: &Situation) -> Result<bool> {
                S::is_rolling(self, situation)
            }

            #[inline]
            fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
                S::chance_of_rolling(self, situation)
            }

            fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
                S::prepare_for(self, rules, players, progress)
            }

            fn label(&self) -> Option<String> {
                S::label(self)
            }

            fn is_filled(&self, situation: &Situation) -> Option<bool> {
                S::is_filled(self, situation)
            }

            fn playbook(&self, games: Games, private: Private) -> Option<Result<Arc<Playbook>>> {
                S::playbook(self, games, private)
            }

            fn three_player_book(
                &self,
                rules: &Rules,
                private: Private,
            ) -> Option<Result<&ThreePlayerBook>> {
                S::three_player_book(self, rules, private)
            }

            fn addresses(&self, private: Private) -> [*const (); 2] {
                S::addresses(self, private)
            }
        }
    )*};
}

forward_strategy!(&S, Box<S>, Arc<S>);
