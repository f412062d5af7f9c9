//! The dice game Pig: a seedable engine, strategies, fast simulation and exact answers.
//!
//! Players take turns to roll, adding to a turn total. Holding banks it, a 1 loses it, and the
//! first to bank 100 wins.
//!
//! ```
//! use pig_core::simulate::{Simulation, compare_players};
//! use pig_core::strategies::{FourTurnsPlayer, SimpleHoldPlayer};
//! use pig_core::{Dice, PigGame, PigPlayer, Rules, exact};
//!
//! let rules = Rules::default();
//! let (mut a, mut b) = (FourTurnsPlayer::new(), SimpleHoldPlayer::new(20)?);
//!
//! // One game, the same on every machine.
//! let players: [&mut dyn PigPlayer; 2] = [&mut a, &mut b];
//! let mut game = PigGame::new(rules.clone(), players, Dice::seeded(42))?;
//! let winner = game.play_game()?;
//! assert!(game.state().scores()[winner] >= 100);
//!
//! // Many games, and then the true answer.
//! let estimate = compare_players(&mut a, &mut b, &Simulation::new(&rules, 100_000, 42)?)?;
//! let truth = exact::duel(&a, &b, &rules)?;
//! assert!((estimate.win_rate().value() - truth.win_rate()).abs() < 0.01);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | choose a variant, house rules, a goal or a die | [`Rules`], [`RulesBuilder`], [`Die`] |
//! | play a game, whole or step by step | [`PigGame`], or [`GameState`] without players |
//! | write a player | [`Strategy`] for a pure rule, [`PigPlayer`] for anything else |
//! | use a ready-made one | [`strategies`], or [`StrategySpec`] by name |
//! | estimate | [`simulate`] |
//! | calculate, solve, grade or review | [`exact`] |
//! | run a sweep, a tournament or a race | [`study`] |
//! | host named seats, rematches and a coach | [`session`] |
//!
//! The library never prints, and refuses bad input with an [`Error`] instead of a panic.
//!
//! The `external` feature adds strategies and rules from files and other programs, and the `record`
//! feature reads and writes saved games.

mod contender;
#[cfg(feature = "external")]
mod contest;
mod dice;
mod driver;
mod error;
pub mod exact;
#[cfg(feature = "import")]
pub mod external;
mod formula;
mod game;
#[cfg(feature = "import")]
mod import;
mod instructions;
#[cfg(feature = "interrupt")]
#[doc(hidden)]
pub mod interrupt;
pub mod limits;
mod plan;
mod player;
mod policy;
mod progress;
#[cfg(feature = "record")]
pub mod record;
mod rules;
pub mod session;
pub mod simulate;
mod situation;
mod spec;
pub mod strategies;
pub mod study;
#[doc(hidden)]
pub mod text;
mod threads;

pub use self::contender::{Contender, Fault};
pub use self::dice::{Dice, Die, seed};
pub use self::driver::{PigGame, Seat};
pub use self::error::{Error, Illegal, Input, Result};
pub use self::game::{Event, GameState, Position, Turn, TurnEnd};
pub use self::player::{PigPlayer, Strategy};
pub use self::policy::Policy;
pub use self::progress::Progress;
#[doc(hidden)]
pub use self::rules::words;
pub use self::rules::{Outcome, Roll, Rules, RulesBuilder, Throw, Variant};
pub use self::situation::Situation;
pub use self::spec::{Level, StrategyKind, StrategySpec};

#[cfg(test)]
mod tests {
    use super::*;

    /// A private field could take these traits away, which would break users.
    #[test]
    fn public_types_can_be_shared_between_threads() {
        fn check<T: Send + Sync>() {}
        check::<(Dice, Error, Event, GameState, Situation, StrategySpec)>();
        check::<(Position, session::History)>();
        check::<PigGame<Box<dyn Strategy>>>();
        check::<(Policy, exact::Solution, exact::Grade, exact::Review)>();
        check::<(simulate::Simulation, simulate::SoloStats)>();
        #[cfg(feature = "import")]
        check::<(external::Loader, external::Roster)>();
    }
}
