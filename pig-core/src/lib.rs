//! The dice game Pig: a seedable engine, strategies, fast simulation and exact answers.
//!
//! Players take turns to roll, adding to a turn total. Holding banks it, a 1 loses it, and the
//! first to bank 100 wins. [`Rules`] has the variants, and any house rules.
//!
//! # Write a strategy
//!
//! A [`Strategy`] looks at a [`Situation`], and says whether to roll. [`exact`] calculates how good
//! it is.
//!
//! ```
//! use pig_core::strategies::{SimpleHoldPlayer, from_fn};
//! use pig_core::{Rules, exact};
//!
//! let mine = from_fn(|s| s.turn() < if s.lead() < 0 { 25 } else { 20 });
//! let duel = exact::duel(&mine, &SimpleHoldPlayer::new(20)?, &Rules::default())?;
//! assert!(duel.win_rate() > 0.5);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Play a game
//!
//! A [`PigGame`] asks each [`PigPlayer`] in turn. Every strategy is one, and so is anything that
//! learns or does I/O. Seeded [`Dice`] give the same game on every machine.
//!
//! ```
//! use pig_core::strategies::{FourTurnsPlayer, StrategicPlayer};
//! use pig_core::{Dice, PigGame, PigPlayer, Rules};
//!
//! let (mut a, mut b) = (FourTurnsPlayer::new(), StrategicPlayer::new());
//! let players: [&mut dyn PigPlayer; 2] = [&mut a, &mut b];
//! let mut game = PigGame::new(Rules::default(), players, Dice::seeded(42))?;
//! let winner = game.play_game()?;
//! assert!(game.state().scores()[winner] >= 100);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Play many
//!
//! [`simulate`] estimates a win rate for any players.
//!
//! ```
//! use pig_core::Rules;
//! use pig_core::simulate::{Simulation, compare_players};
//! use pig_core::strategies::{KeepPacePlayer, SimpleHoldPlayer};
//!
//! let games = Simulation::new(&Rules::default(), 100_000, 42)?;
//! let result = compare_players(&mut KeepPacePlayer::new(), &mut SimpleHoldPlayer::new(20)?, &games)?;
//! assert!(result.win_rate().value() > 0.52);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Search
//!
//! A [`GameState`] has no players and no dice. Give it each of [`Rules::possible_rolls`], and keep
//! what you find under its [`Position`].
//!
//! ```
//! use std::collections::HashMap;
//!
//! use pig_core::{GameState, Rules};
//!
//! let opening = GameState::new(Rules::default(), 2)?;
//! let mut chances = HashMap::new();
//! for (roll, probability) in opening.rules().possible_rolls() {
//!     let mut next = opening.clone();
//!     next.roll(roll)?;
//!     chances.insert(next.position(), probability);
//! }
//! assert_eq!(chances.len(), 6);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Ask the coach
//!
//! A [`Coach`](exact::Coach) knows the best move for one, two or three players.
//!
//! ```
//! use pig_core::{Rules, exact::Coach};
//!
//! let coach = Coach::new(&Rules::default(), 2)?;
//! assert!(coach.advise(41, &[49], 27)?.is_rolling());
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! For a bot or a server, see [`session`], and for sweeps and tournaments, [`study`]. The library
//! never prints, and refuses bad input with an [`Error`] instead of a panic.
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | `serde` | `Serialize` and `Deserialize` for [`Rules`], [`GameState`], [`Position`], [`Roll`] and [`Event`] |
//! | `record` | saved games, in `record` |
//! | `import` | strategy tables, rules files and rosters, through `external::Loader` |
//! | `external` | all of `import`, and strategies that are other people's programs |

#[cfg(feature = "external")]
mod contest;
mod dice;
mod error;
pub mod exact;
#[cfg(feature = "import")]
pub mod external;
mod formula;
mod game;
#[cfg(feature = "import")]
mod import;
mod instructions;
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
mod spec;
pub mod strategies;
pub mod study;
mod text;
mod threads;

pub use self::dice::{Dice, Die, seed};
pub use self::error::{Error, Illegal, Input, Result};
pub use self::game::{Event, GameState, PigGame, Position, Seat, Situation, Turn, TurnEnd};
pub use self::player::{PigPlayer, Strategy};
pub use self::policy::Policy;
pub use self::progress::Progress;
pub use self::rules::{Outcome, Roll, Rules, RulesBuilder, Throw, Variant};
pub use self::spec::{StrategyKind, StrategySpec};
pub use self::strategies::level::Level;
pub use self::study::contender::Contender;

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
