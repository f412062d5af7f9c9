//! The path for any player: one game after another, asking at each choice.

use std::ops::ControlFlow;

use super::batches::{Batch, Batches};
use super::counts::Counts;
use super::stats::GameStats;
use crate::limits::TURNS;
use crate::player::SimulatedGame;
use crate::{Error, PigPlayer, Result, Strategy};

/// A batch that is long tells the watcher of its games after about this many turns.
const TURNS_PER_REPORT: u32 = 1 << 16;

/// Plays each batch of `share`.
pub(super) fn play(
    players: &mut [&mut dyn PigPlayer],
    batches: &Batches,
    share: impl Iterator<Item = Batch>,
) -> Counts {
    let simulation = batches.simulation;
    let mut table = SimulatedGame::new(simulation.rules(), &batches.start, simulation.seed());
    let (mut counts, mut reported) = (Counts::default(), 0);
    let players = players.iter_mut().map(|player| &mut **player as _);
    let mut players: Vec<(usize, &mut dyn PigPlayer)> = players.enumerate().collect();
    for batch in share {
        while players[0].0 != batch.first {
            players.rotate_left(1);
        }
        table.dice.switch_to(batch.stream);
        let (mut unreported, mut turns) = (0, 0);
        for game in (0..batch.games).take_while(|_| batches.is_wanted(batch)) {
            // Naming the usual number of players lets the compiler unroll the loop over them.
            let played = match players.len() {
                2 => play_game(&mut table, &mut players[..2]),
                _ => play_game(&mut table, &mut players),
            };
            match played {
                Err(error) => batches.fail(batch, error),
                Ok(_) if game < batch.counted => {}
                Ok((winner, stats)) => {
                    counts.wins[batch.first][winner] += 1;
                    if batches.start.len() == 1 {
                        counts.solo.add(stats);
                    }
                    (unreported, turns) = (unreported + 1, turns + stats.turns);
                    // The first games are reported one by one, in case a player is slow.
                    let is_due = unreported > reported / 64 || turns >= TURNS_PER_REPORT;
                    if is_due || game + 1 == batch.games {
                        batches.report(unreported);
                        reported += unreported;
                        (unreported, turns) = (0, 0);
                    }
                }
            }
        }
    }
    counts
}

/// As [`play`], for strategies, which threads can share.
pub(super) fn play_strategies(
    strategies: &[&dyn Strategy],
    batches: &Batches,
    share: impl Iterator<Item = Batch>,
) -> Counts {
    let mut strategies = strategies.to_vec();
    let mut players: Vec<_> = strategies
        .iter_mut()
        .map(|strategy| strategy as _)
        .collect();
    play(&mut players, batches, share)
}

/// Plays a game in which `players` move in the order given, and returns the winner's seat. With
/// several seats, the stats have only the turns, of them all.
#[inline(always)]
fn play_game(
    game: &mut SimulatedGame,
    players: &mut [(usize, &mut dyn PigPlayer)],
) -> Result<(usize, GameStats)> {
    game.restart();
    players.iter_mut().for_each(|(_, player)| player.reset());
    let (seats, mut turns, mut stats) = (players.len(), 0, GameStats::default());
    let last = 'game: loop {
        for (index, (seat, player)) in players.iter_mut().enumerate() {
            game.roll_ahead();
            let flow = player.simulate_turn(game, *seat);
            turns += 1;
            if seats == 1 {
                let (ControlFlow::Continue(points) | ControlFlow::Break(points)) = flow;
                stats = stats.with_turn(points);
            }
            if flow.is_break() {
                break 'game index;
            }
            if turns == TURNS {
                return Err(Error::Endless);
            }
        }
    };
    if let Some(error) = game.failure.take() {
        return Err(error);
    }
    for unheard in 1..seats {
        let (seat, player) = &mut players[(last + seats - unheard) % seats];
        player.simulate_end(game, *seat, unheard);
    }
    Ok((players[last].0, GameStats { turns, ..stats }))
}
