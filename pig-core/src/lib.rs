//! The dice game Pig: a seedable engine, strategies, fast simulation and exact answers.
//!
//! Players take turns to roll, adding to a turn total. Holding banks it, a 1 loses it, and the
//! first to bank 100 wins. [`Rules`] has the variants, and any house rules.
//!
//! # Roll a die
//!
//! A [`Die`] takes its chance from [`Dice`]. Seeded dice give the same rolls on every machine.
//!
//! ```
//! use pig_core::{Dice, Die};
//!
//! let mut dice = Dice::seeded(42);
//! let face = Die::new(6)?.roll(&mut dice)?;
//! assert!((1..=6).contains(&face));
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # Write a player
//!
//! A [`PigPlayer`] looks at a [`Situation`] and says whether to roll again. It may keep state, learn
//! from [`Event`]s or ask a person. The built-in players are in [`strategies`].
//!
//! ```
//! use pig_core::{PigPlayer, Result, Situation};
//!
//! struct BoldWhenBehind;
//!
//! impl PigPlayer for BoldWhenBehind {
//!     fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
//!         Ok(situation.turn() < if situation.lead() < 0 { 25 } else { 20 })
//!     }
//! }
//! ```
//!
//! # Play a game
//!
//! A [`PigGame`] rolls the dice and asks each player in turn.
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
//! # Compare two players
//!
//! [`simulate::compare_players`] plays many games between any two players. A player that always
//! gives the same answer in the same situation can be a [`Strategy`] instead. It then simulates
//! faster, and [`exact::duel`] calculates its win rate with no games at all.
//!
//! ```
//! use pig_core::simulate::{Simulation, compare_players};
//! use pig_core::strategies::{SimpleHoldPlayer, from_fn};
//! use pig_core::{Rules, exact};
//!
//! let rules = Rules::default();
//! let mut mine = from_fn(|s| s.turn() < if s.lead() < 0 { 25 } else { 20 });
//! let mut other = SimpleHoldPlayer::new(20)?;
//!
//! let games = Simulation::new(&rules, 100_000, 42)?;
//! let simulated = compare_players(&mut mine, &mut other, &games)?.win_rate();
//! let exactly = exact::duel(&mine, &other, &rules)?.win_rate();
//! assert!((simulated.value() - exactly).abs() < 0.01);
//! # Ok::<(), pig_core::Error>(())
//! ```
//!
//! # The modules
//!
//! | module | use it to |
//! | --- | --- |
//! | [`strategies`] | Get a built-in player, or make one from a closure. [`StrategySpec`] gets one by name. |
//! | [`simulate`] | Estimate a win rate or a number of turns, with its interval. |
//! | [`exact`] | Calculate the same figures, solve the game, grade a strategy or ask the coach. |
//! | [`study`] | Run sweeps, tournaments and races. Any player enters with [`Entrant::player`](study::Entrant::player). |
//! | [`session`] | Host games for people, with a history, rematches and reviews. |
//! | `record` | Save a game and read it back. |
//! | `external` | Load tables, rules files and other people's programs. |
//! | [`seed`], [`limits`] | Get a fresh seed, and look up the largest values accepted. |
//!
//! The library never prints, and refuses bad input with an [`Error`] instead of a panic.
//!
//! # Which type do I need?
//!
//! | type | holds | use it to |
//! | --- | --- | --- |
//! | [`GameState`] | The scores and the turn, with no players and no dice. | Search, or apply rolls and holds yourself. |
//! | [`PigGame`] | A `GameState` with players and dice. | Have players play. |
//! | [`Session`](session::Session) | A `PigGame` with its history. | Write a bot or a server, where a game waits for a person and is saved. |
//!
//! A [`Situation`] is what the current player sees when it has a choice: its own score, the
//! opponents' and the turn total. A [`Position`] is the whole table at any moment, by seat. It is a
//! small value that borrows nothing, so a search can use it as a key.
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | `serde` | `Serialize` and `Deserialize` for [`Rules`], [`GameState`], [`Position`], [`Roll`], [`Event`] and [`Dice`] |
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
pub use self::error::{Error, Input, Result};
pub use self::game::{Event, GameState, PigGame, Position, Seat, Situation, Turn, TurnEnd};
pub use self::player::{PigPlayer, Strategy};
pub use self::policy::Policy;
pub use self::progress::Progress;
pub use self::rules::{Outcome, Roll, Rules, RulesBuilder, Throw, Variant};
pub use self::spec::StrategySpec;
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
