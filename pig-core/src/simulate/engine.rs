//! The path for any player: one game after another, asking at each choice.

use super::batches::{Batch, Batches};
use super::counts::Counts;
use crate::dice::Stream;
use crate::player::SimulatedGame;
use crate::{PigPlayer, Strategy};

/// A batch that is long tells the watcher of its games after about this many turns.
const TURNS_PER_REPORT: u32 = 1 << 16;

/// Plays each batch of `share`.
pub(super) fn play(
    players: &mut [&mut dyn PigPlayer],
    batches: &Batches,
    share: impl Iterator<Item = Batch>,
) -> Counts {
    let (rules, seed) = (batches.simulation.rules(), batches.simulation.seed());
    let players = players.iter_mut().map(|player| &mut **player as _);
    let (mut table, host) = SimulatedGame::new(players, &batches.start, Stream::new(rules, seed));
    let mut counts = Counts::default();
    for batch in share {
        table.dice.switch_to(batch.stream);
        let (mut unreported, mut turns) = (0, 0);
        for game in (0..batch.games).take_while(|_| batches.is_wanted(batch)) {
            match host.host_game(&mut table, batch.first) {
                Err(error) => batches.fail(batch, error),
                Ok(_) if game < batch.counted => {}
                Ok(winner) => {
                    counts.wins[batch.first][winner] += 1;
                    if batches.start.len() == 1 {
                        counts.solo.add(table.stats);
                    }
                    (unreported, turns) = (unreported + 1, turns + table.stats.turns);
                    if turns >= TURNS_PER_REPORT || game + 1 == batch.games {
                        batches.report(unreported);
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
