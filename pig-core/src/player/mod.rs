//! The two kinds of player: anyone at the table, and a pure rule.

mod strategy;
mod turn;

use std::ops::ControlFlow;

pub use self::strategy::Strategy;
pub(crate) use self::strategy::{require_deterministic, valid_chance};
pub(crate) use self::turn::SimulatedGame;
use crate::progress::UNWATCHED;
use crate::{Event, Result, Rules, Situation};

/// A type that other crates cannot name, so the methods that take it stay ours.
#[derive(Clone, Copy, Debug)]
pub struct Private;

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

    /// The chance of rolling again, which is what a game asks. Override it to have the game make
    /// a random draw from its seed, and forward it when you wrap another player.
    ///
    /// # Errors
    ///
    /// As for [`is_rolling`](Self::is_rolling).
    #[inline]
    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        self.is_rolling(situation).map(f64::from)
    }

    /// Gets ready for `rules`, on taking a seat. A [`Strategy`] gets ready for a game of two.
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

    /// Hears of each step of the game, in order, whoever took it. In a simulation the other seats'
    /// steps arrive together, when the player's own turn begins or the game ends.
    fn observe(&mut self, own_seat: usize, event: &Event) {
        let _ = (own_seat, event);
    }

    /// Whether [`observe`](Self::observe) hears the other seats' steps too. A player that learns
    /// only from its own turns can say no. The answer must not change.
    fn observes_opponents(&self) -> bool {
        true
    }

    /// Hears that the game starts again.
    fn reset(&mut self) {}

    /// The pure rule behind this player, which lets a simulation take the fast path.
    #[doc(hidden)]
    fn as_strategy(&self, _: Private) -> Option<&dyn Strategy> {
        None
    }

    /// Plays its turn of a simulated game. Being a method, it is compiled for each type of player.
    #[doc(hidden)]
    fn simulate_turn(&mut self, game: &mut SimulatedGame, seat: usize) -> ControlFlow<u32, u32> {
        game.play_turn(self, seat)
    }

    /// Hears of the turns that `others` took after its last one of a simulated game.
    #[doc(hidden)]
    fn simulate_end(&mut self, game: &SimulatedGame, seat: usize, others: usize) {
        game.replay(self, seat, others);
    }
}

/// Gets `player` ready for a game of `players`, since a strategy's work can depend on their number.
pub(crate) fn prepare(player: &mut dyn PigPlayer, rules: &Rules, players: usize) -> Result<()> {
    match player.as_strategy(Private) {
        Some(strategy) => strategy.prepare_for(rules, players, UNWATCHED),
        None => player.prepare(rules),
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
        self.prepare_for(rules, 2, UNWATCHED)
    }

    fn name(&self) -> Option<String> {
        self.label()
    }

    fn observes_opponents(&self) -> bool {
        false
    }

    fn as_strategy(&self, _: Private) -> Option<&dyn Strategy> {
        Some(self)
    }
}

// Only trait objects: an impl for every `&mut P` would overlap the one for strategies.
macro_rules! forward_player {
    ($($pointer:ty),*) => {$(
        #[deny(clippy::missing_trait_methods)]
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

            fn observes_opponents(&self) -> bool {
                (**self).observes_opponents()
            }

            fn reset(&mut self) {
                (**self).reset();
            }

            fn as_strategy(&self, private: Private) -> Option<&dyn Strategy> {
                (**self).as_strategy(private)
            }

            #[inline]
            fn simulate_turn(&mut self, game: &mut SimulatedGame, seat: usize) -> ControlFlow<u32, u32> {
                (**self).simulate_turn(game, seat)
            }

            fn simulate_end(&mut self, game: &SimulatedGame, seat: usize, others: usize) {
                (**self).simulate_end(game, seat, others);
            }
        }
    )*};
}

forward_player!(
    &mut (dyn PigPlayer + '_),
    Box<dyn PigPlayer + '_>,
    Box<dyn PigPlayer + Send + '_>
);
