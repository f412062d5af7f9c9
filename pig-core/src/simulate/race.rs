//! One table of many players, many games.

use super::batches::Batches;
use super::{Simulation, Tally, engine};
use crate::error::in_range;
use crate::player::Private;
use crate::{Input, PigPlayer, Result, TurnEnd, limits};

/// Who starts the games of a [`race`].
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
    let mut games: Vec<u64> = (0..starters)
        .map(|seat| (all - seat).div_ceil(starters))
        .collect();
    games.resize(seats, 0);

    let batches = Batches::new(simulation, games);
    let strategies: Option<Vec<_>> = players
        .iter()
        .map(|player| player.as_strategy(Private))
        .collect();
    let parts = match strategies {
        Some(strategies) => batches.share(|| play(strategies.clone(), &batches)),
        None => vec![play(
            players
                .iter_mut()
                .map(|player| &mut **player as &mut dyn PigPlayer)
                .collect(),
            &batches,
        )],
    };
    batches.finish()?;
    let tally = |seat: usize| Tally::new(parts.iter().map(|wins| wins[seat]).sum(), all);
    Ok((0..seats).map(tally).collect())
}

fn play<P: PigPlayer>(players: Vec<P>, batches: &Batches) -> Vec<u64> {
    let mut wins = vec![0; players.len()];
    engine::play_all(players, batches, |game, batch| {
        engine::play_batch(game, batches.simulation.seed(), batch, |turn, _| {
            wins[turn.seat] += u64::from(turn.end == TurnEnd::Won);
        })
    });
    wins
}
