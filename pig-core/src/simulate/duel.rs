//! Two players, many games.

use super::play::play;
use super::{Estimate, Simulation};
use crate::error::in_range;
use crate::{Input, PigPlayer, Result, limits};

/// How many games a player won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: u64,
    games: u64,
}

impl Tally {
    pub(crate) fn new(wins: u64, games: u64) -> Self {
        Self { wins, games }
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The share won.
    pub fn win_rate(&self) -> Estimate {
        Estimate::rate(self.wins as f64 / self.games as f64, self.games)
    }
}

/// How A did against B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comparison {
    as_first: Tally,
    as_second: Tally,
}

impl Comparison {
    /// A's wins and the games played, each by the seat that started.
    pub(crate) fn new(wins: [u64; 2], games: [u64; 2]) -> Self {
        Self {
            as_first: Tally::new(wins[0], games[0]),
            as_second: Tally::new(wins[1], games[1]),
        }
    }

    /// In the games that A started.
    pub fn as_first(&self) -> Tally {
        self.as_first
    }

    /// In the games that B started.
    pub fn as_second(&self) -> Tally {
        self.as_second
    }

    /// All the games that A won.
    pub fn wins(&self) -> u64 {
        self.as_first.wins + self.as_second.wins
    }

    /// All the games played.
    pub fn games(&self) -> u64 {
        self.as_first.games + self.as_second.games
    }

    /// The mean of A's shares going first and going second.
    pub fn win_rate(&self) -> Estimate {
        let shares = self.as_first.win_rate().value() + self.as_second.win_rate().value();
        Estimate::rate(shares / 2.0, self.games())
    }
}

/// How often `first` beats `second` when it always starts. With two players of one kind, that is
/// the first player's advantage.
///
/// # Errors
///
/// If a player fails or leaves, or a game reaches [`limits::TURNS`]. No game is ever dropped.
pub fn first_advantage(
    first: &mut dyn PigPlayer,
    second: &mut dyn PigPlayer,
    simulation: &Simulation,
) -> Result<Tally> {
    let games = simulation.games();
    let counts = play(&mut [first, second], simulation, &[games])?;
    Ok(Tally::new(counts.wins[0][0], games))
}

/// How often `a` beats `b` when each starts half the games. An odd game is started by `a`.
///
/// # Errors
///
/// As for [`first_advantage`], or if there is only one game.
pub fn compare_players(
    a: &mut dyn PigPlayer,
    b: &mut dyn PigPlayer,
    simulation: &Simulation,
) -> Result<Comparison> {
    let what = "so that each side can go first, the number of games";
    in_range(Input::Games, what, simulation.games(), 2..=limits::GAMES)?;
    let games = simulation.halves();
    let counts = play(&mut [a, b], simulation, &games)?;
    Ok(Comparison::new(
        [0, 1].map(|first| counts.wins[first][0]),
        games,
    ))
}
