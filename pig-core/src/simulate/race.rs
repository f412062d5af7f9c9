//! One table of many players, many games.

use super::play::play;
use super::{Simulation, Tally};
use crate::error::in_range;
use crate::{Input, PigPlayer, Result, limits};

/// Who starts the games of a [`race`] or a [duel](crate::study::Lab::duel).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// Each seat starts an equal share, and the earliest seats any games that are left over.
    #[default]
    Rotating,
    /// The first player always starts.
    Listed,
}

/// How often each of `players` wins when they all sit at one table, in the order given.
///
/// # Errors
///
/// Unless there are from 2 to [`limits::PLAYERS`] players and each that should start a game can,
/// or as for [`first_advantage`](super::first_advantage).
pub fn race(
    players: &mut [&mut dyn PigPlayer],
    simulation: &Simulation,
    first: First,
) -> Result<Vec<Tally>> {
    let seats = in_range(
        Input::Players,
        "the number of players in a race",
        players.len(),
        2..=limits::PLAYERS,
    )?;
    let starters = if first == First::Rotating {
        seats as u64
    } else {
        1
    };
    let what = "so that each player can go first, the number of games";
    let all = in_range(
        Input::Games,
        what,
        simulation.games(),
        starters..=limits::GAMES,
    )?;
    let games: Vec<u64> = (0..starters)
        .map(|seat| (all - seat).div_ceil(starters))
        .collect();
    let counts = play(players, simulation, &games)?;
    let tally = |seat: usize| Tally::new(counts.wins.iter().map(|wins| wins[seat]).sum(), all);
    Ok((0..seats).map(tally).collect())
}
