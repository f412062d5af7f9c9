//! Chooses how the games are played: by the kernel or the engine, on one thread or many.

use super::batches::Batches;
use super::counts::Counts;
use super::kernel::Kernel;
use super::{Simulation, engine};
use crate::player::{Private, prepare};
use crate::{PigPlayer, Result, Strategy};

/// Has each seat start as many games as `games` says. Those past its end start none.
pub(super) fn play(
    players: &mut [&mut dyn PigPlayer],
    simulation: &Simulation,
    games: &[u64],
) -> Result<Counts> {
    let batches = Batches::new(simulation, players.len(), games)?;
    for player in players.iter_mut() {
        prepare(*player, simulation.rules(), batches.start.len())?;
    }
    let strategies = players.iter().map(|player| player.as_strategy(Private));
    let shares = match strategies.collect::<Option<Vec<&dyn Strategy>>>() {
        Some(strategies) => match Kernel::if_worthwhile(&strategies, &batches) {
            Some(kernel) => batches.share(|| kernel.play(&batches)),
            None => {
                batches.share(|| engine::play_strategies(&strategies, &batches, batches.left()))
            }
        },
        None => vec![engine::play(players, &batches, batches.left())],
    };
    batches.finish()?;
    Ok(shares.into_iter().fold(Counts::default(), Counts::merge))
}
