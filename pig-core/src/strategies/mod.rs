//! The built-in strategies. Each says hold once the score and turn total reach the goal.
//!
//! | name | type | plays |
//! | --- | --- | --- |
//! | `hold:N` | [`SimpleHoldPlayer`] | to a fixed turn total |
//! | `rolls:N` | [`RollCountPlayer`] | a fixed number of rolls |
//! | `random:P` | [`RandomPlayer`] | at random |
//! | `four-turns` | [`FourTurnsPlayer`] | to win in four scoring turns |
//! | `watch:CLOSE,BASE,DIVISOR` | [`WatchOpponentPlayer`] | boldly when behind |
//! | `keep-pace` | [`KeepPacePlayer`] | almost perfectly, by a rule that a person can follow |
//! | `fastest` | [`FastestPlayer`] | for the fewest turns |
//! | `strategic` | [`StrategicPlayer`] | perfectly |
//! | `nash` | [`NashPlayer`] | best for one or two players, and an equilibrium for three |
//! | `easy` to `perfect` | [`Level`](crate::Level) | at one of five strengths, under any rules |
//! | `counter:S` | [`CounterPlayer`] | the best reply to a known strategy |
//!
//! [`StrategySpec`](crate::StrategySpec) reads the names.

mod counter;
mod fastest;
mod four_turns;
mod from_fn;
mod keep_pace;
pub(crate) mod level;
mod nash;
mod pacing;
mod per_rules;
mod random;
mod roll_count;
mod simple_hold;
mod strategic;
mod watch_opponent;

pub use self::counter::CounterPlayer;
pub use self::fastest::FastestPlayer;
pub use self::four_turns::FourTurnsPlayer;
pub use self::from_fn::{FromFn, from_chance, from_fn};
pub use self::keep_pace::KeepPacePlayer;
pub use self::nash::NashPlayer;
pub(crate) use self::per_rules::PerRules;
pub use self::random::RandomPlayer;
pub use self::roll_count::RollCountPlayer;
pub use self::simple_hold::SimpleHoldPlayer;
pub use self::strategic::StrategicPlayer;
pub use self::watch_opponent::WatchOpponentPlayer;
