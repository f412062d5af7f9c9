//! Two players, many games.

use super::play::play;
use super::{Estimate, Simulation};
use crate::error::in_range;
use crate::{Input, PigPlayer, Result, limits};

/// How many games a player won. [`Lab::duel`](crate::study::Lab::duel) also splits them by who started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    /// In a comparison, the second of each is for the games that the other player started.
    wins: [u64; 2],
    games: [u64; 2],
}

impl Tally {
    pub(crate) fn new(wins: u64, games: u64) -> Self {
        Self {
            wins: [wins, 0],
            games: [games, 0],
        }
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The share won. In a comparison, it is the mean of the shares going first and going second.
    pub fn win_rate(&self) -> Estimate {
        let [first, second] = [0, 1].map(|half| self.wins[half] as f64 / self.games[half] as f64);
        match self.games {
            [games, 0] => Estimate::rate(first, games),
            [a, b] => Estimate::rate((first + second) / 2.0, a + b),
        }
    }

    /// For a comparison: the games that the player started, and then the others.
    pub(crate) fn by_seat(&self) -> Option<[Self; 2]> {
        (self.games[1] > 0).then(|| [0, 1].map(|half| Self::new(self.wins[half], self.games[half])))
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
) -> Result<Tally> {
    let what = "so that each side can go first, the number of games";
    in_range(Input::Games, what, simulation.games(), 2..=limits::GAMES)?;
    let games = simulation.halves();
    let counts = play(&mut [a, b], simulation, &games)?;
    let wins = [0, 1].map(|first| counts.wins[first][0]);
    Ok(Tally { wins, games })
}
