//! The two kinds of player: anyone at the table, and a pure rule.

mod table;

use std::sync::Arc;

pub(crate) use self::table::{Diary, Table};
use crate::plan::Playbook;
use crate::{Error, Event, Progress, Result, Rules, Situation};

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

    /// The chance of rolling again, from 0 to 1. This is what games and exact answers ask.
    ///
    /// A rule that leaves its choice to chance overrides this, and the game draws the lot. Its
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

    /// Gets ready for `rules`, before any question is asked.
    ///
    /// # Errors
    ///
    /// If the strategy cannot play under them.
    fn prepare(&self, rules: &Rules) -> Result<()> {
        let _ = rules;
        Ok(())
    }

    /// As [`prepare`](Self::prepare), but work that is long, such as solving the game, tells
    /// `progress` and can be stopped by it.
    ///
    /// # Errors
    ///
    /// As for [`prepare`](Self::prepare), or [`Error::Cancelled`].
    fn prepare_with(&self, rules: &Rules, progress: &Progress) -> Result<()> {
        let _ = progress;
        Strategy::prepare(self, rules)
    }

    /// What to call it at the table, such as `hold:20`.
    fn label(&self) -> Option<String> {
        None
    }

    /// Its plans for games from `starts`, where it has a cheaper way to them than being asked.
    #[doc(hidden)]
    fn playbook(&self, _: &Rules, _: &[[u32; 2]], _: Private) -> Option<Result<Arc<Playbook>>> {
        None
    }

    /// The addresses of the value and of the code that answer for it, behind any pointers.
    #[doc(hidden)]
    fn addresses(&self, _: Private) -> [*const (); 2] {
        let code = <Self as Strategy>::chance_of_rolling as *const ();
        [std::ptr::from_ref(self).cast(), code]
    }
}

/// The answer of a rule whose chance of rolling is `chance`, unless that takes a lot.
pub(crate) fn without_lot(chance: f64, situation: &Situation) -> Result<bool> {
    match valid_chance(chance, situation)? {
        0.0 => Ok(false),
        1.0 => Ok(true),
        _ => Err(Error::player(format!(
            "at {situation} the strategy draws a lot, so ask for its chance_of_rolling"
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

    /// The chance of rolling again, which is what a game asks. Override it to have the game draw
    /// the lot from its seed, and forward it when you wrap another player.
    ///
    /// # Errors
    ///
    /// As for [`is_rolling`](Self::is_rolling).
    #[inline]
    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        self.is_rolling(situation).map(f64::from)
    }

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

    /// Hears that the game starts again.
    fn reset(&mut self) {}

    /// The pure rule behind this player, which lets a simulation take the fast path.
    #[doc(hidden)]
    fn as_strategy(&self, _: Private) -> Option<&dyn Strategy> {
        None
    }

    /// Plays a simulated game. Being a method, it is compiled for each type of player.
    #[doc(hidden)]
    fn host_game(&mut self, table: &mut Table, first: usize) -> Result<usize> {
        table.play(self, first)
    }
}

impl<S: Strategy> PigPlayer for S {
    #[inline]
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Strategy::is_rolling(self, situation)
    }

    #[inline]
    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        Strategy::chance_of_rolling(self, situation)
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

    // Strategies are mostly tabulated, so they can share one copy of the game.
    fn host_game(&mut self, table: &mut Table, first: usize) -> Result<usize> {
        table.play(&mut (self as &dyn Strategy), first)
    }
}

macro_rules! forward_strategy {
    ($($pointer:ty),*) => {$(
        impl<S: Strategy + ?Sized> Strategy for $pointer {
            #[inline]
            fn is_rolling(&self, situation: &Situation) -> Result<bool> {
                S::is_rolling(self, situation)
            }

            #[inline]
            fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
                S::chance_of_rolling(self, situation)
            }

            fn prepare(&self, rules: &Rules) -> Result<()> {
                S::prepare(self, rules)
            }

            fn prepare_with(&self, rules: &Rules, progress: &Progress) -> Result<()> {
                S::prepare_with(self, rules, progress)
            }

            fn label(&self) -> Option<String> {
                S::label(self)
            }

            fn playbook(
                &self,
                rules: &Rules,
                starts: &[[u32; 2]],
                private: Private,
            ) -> Option<Result<Arc<Playbook>>> {
                S::playbook(self, rules, starts, private)
            }

            fn addresses(&self, private: Private) -> [*const (); 2] {
                S::addresses(self, private)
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

            #[inline]
            fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
                (**self).chance_of_rolling(situation)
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

            #[inline]
            fn host_game(&mut self, table: &mut Table, first: usize) -> Result<usize> {
                (**self).host_game(table, first)
            }
        }
    )*};
}

forward_player!(
    &mut (dyn PigPlayer + '_),
    Box<dyn PigPlayer + '_>,
    Box<dyn PigPlayer + Send + '_>
);
