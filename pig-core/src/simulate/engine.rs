//! Plays batches through [`PigGame`]: the plain twin of the kernel, and the path for any player.

use super::batches::{Batch, Batches};
use crate::{Dice, PigGame, PigPlayer, Result, Turn};

/// Plays `batch`, showing `watch` each turn and the turns that its player has taken in this game.
pub(super) fn play_batch<P: PigPlayer>(
    game: &mut PigGame<P>,
    seed: u64,
    batch: Batch,
    mut watch: impl FnMut(Turn, u32),
) -> Result<()> {
    game.set_dice(Dice::stream(seed, batch.stream));
    for _ in 0..batch.games {
        game.restart(batch.first);
        while game.state().winner().is_none() {
            let turn = game.play_turn()?;
            watch(turn, game.state().turns()[turn.seat]);
        }
    }
    Ok(())
}

/// Seats `players` and has `play` play each batch that is left.
pub(super) fn play_all<P: PigPlayer>(
    players: impl IntoIterator<Item = P>,
    batches: &Batches,
    mut play: impl FnMut(&mut PigGame<P>, Batch) -> Result<()>,
) {
    let simulation = batches.simulation;
    let seated = PigGame::new(simulation.rules().clone(), players, Dice::scripted([]));
    let started = seated.and_then(|game| {
        let start = simulation.start_for(game.players().len())?;
        game.with_start(&start)
    });
    let mut game = match started {
        Ok(game) => game,
        Err(error) => return batches.fail(Batch::default(), error),
    };
    while let Some(batch) = batches.take() {
        if let Err(error) = play(&mut game, batch).and_then(|()| simulation.report(batch.games)) {
            batches.fail(batch, error);
        }
    }
}

/// Plays `batch` as a duel, and returns how many games seat 0 won.
pub(super) fn count_wins<P: PigPlayer>(
    game: &mut PigGame<P>,
    seed: u64,
    batch: Batch,
) -> Result<u64> {
    let mut wins = 0;
    play_batch(game, seed, batch, |turn, _| {
        wins += u64::from(turn.seat == 0 && turn.end == crate::TurnEnd::Won);
    })?;
    Ok(wins)
}
