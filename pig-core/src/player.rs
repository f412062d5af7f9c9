//! The two kinds of player: anyone at the table, and a pure rule.

use std::sync::Arc;

use crate::{Event, Policy, Result, Rules, Situation};

/// A type that other crates cannot name, so the methods that take it stay ours.
#[derive(Clone, Copy, Debug)]
pub struct Private;

/// A pure rule for when to roll: the same situation always gets the same answer.
///
/// That promise is what allows [exact answers](crate::exact) and the fast path of
/// [simulation](crate::simulate). Every strategy is also a [`PigPlayer`]. For a closure, see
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

    /// Gets ready for `rules`, before any question is asked.
    ///
    /// # Errors
    ///
    /// If the strategy cannot play under them.
    fn prepare(&self, rules: &Rules) -> Result<()> {
        let _ = rules;
        Ok(())
    }

    /// What to call it at the table, such as `hold:20`.
    fn label(&self) -> Option<String> {
        None
    }

    /// The strategy as a table, where that is cheaper than asking about each situation.
    #[doc(hidden)]
    fn ready_policy(&self, _: &Rules, _: Private) -> Option<Result<Policy>> {
        None
    }
}

/// Anyone at the table. Unlike a [`Strategy`], it may keep state, be random, do I/O or leave.
///
/// ```
/// use pig_core::{Event, PigPlayer, Result, Situation};
///
/// /// Holds sooner after every bust.
/// struct Nervous(u32);
///
/// impl PigPlayer for Nervous {
///     fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
///         Ok(situation.turn() < self.0)
///     }
///
///     fn observe(&mut self, own_seat: usize, event: &Event) {
///         if matches!(event, Event::Busted { seat, .. } if *seat == own_seat) {
///             self.0 = self.0.saturating_sub(1);
///         }
///     }
///
///     fn reset(&mut self) {
///         self.0 = 25;
///     }
/// }
/// ```
pub trait PigPlayer {
    /// Whether to roll again. It is asked only when there is a choice.
    ///
    /// # Errors
    ///
    /// [`Error::Left`](crate::Error::Left) to leave, or
    /// [`Error::player`](crate::Error::player) for a failure. The game stays as it was.
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool>;

    /// Gets ready for `rules`, on taking a seat.
    ///
    /// # Errors
    ///
    /// If the player cannot play under them.
    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        let _ = rules;
        Ok(())
    }

    /// The name for its seat. Without one, or if two would share it, the seat is "Player N".
    fn name(&self) -> Option<String> {
        None
    }

    /// Hears of each step of the game, whoever took it.
    fn observe(&mut self, own_seat: usize, event: &Event) {
        let _ = (own_seat, event);
    }

    /// Hears that the game starts again from zero.
    fn reset(&mut self) {}

    /// The pure rule behind this player, which lets a simulation take the fast path.
    #[doc(hidden)]
    fn as_strategy(&self, _: Private) -> Option<&dyn Strategy> {
        None
    }
}

impl<S: Strategy> PigPlayer for S {
    #[inline]
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Strategy::is_rolling(self, situation)
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        Strategy::prepare(self, rules)
    }

    fn name(&self) -> Option<String> {
        self.label()
    }

    fn as_strategy(&self, _: Private) -> Option<&dyn Strategy> {
        Some(self)
    }
}

macro_rules! forward_strategy {
    ($($pointer:ty),*) => {$(
        impl<S: Strategy + ?Sized> Strategy for $pointer {
            #[inline]
            fn is_rolling(&self, situation: &Situation) -> Result<bool> {
                S::is_rolling(self, situation)
            }

            fn prepare(&self, rules: &Rules) -> Result<()> {
                S::prepare(self, rules)
            }

            fn label(&self) -> Option<String> {
                S::label(self)
            }

            fn ready_policy(&self, rules: &Rules, private: Private) -> Option<Result<Policy>> {
                S::ready_policy(self, rules, private)
            }
        }
    )*};
}

forward_strategy!(&S, Box<S>, Arc<S>);

// Only trait objects: an impl for every `&mut P` would overlap the one for strategies.
macro_rules! forward_player {
    ($($pointer:ty),*) => {$(
        impl PigPlayer for $pointer {
            #[inline]
            fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
                (**self).is_rolling(situation)
            }

            fn prepare(&mut self, rules: &Rules) -> Result<()> {
                (**self).prepare(rules)
            }

            fn name(&self) -> Option<String> {
                (**self).name()
            }

            #[inline]
            fn observe(&mut self, own_seat: usize, event: &Event) {
                (**self).observe(own_seat, event);
            }

            fn reset(&mut self) {
                (**self).reset();
            }

            fn as_strategy(&self, private: Private) -> Option<&dyn Strategy> {
                (**self).as_strategy(private)
            }
        }
    )*};
}

forward_player!(
    &mut (dyn PigPlayer + '_),
    Box<dyn PigPlayer + '_>,
    Box<dyn PigPlayer + Send + '_>
);
