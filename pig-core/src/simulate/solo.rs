//! One player, many games.

use super::play::play;
use super::{Simulation, SoloStats};
use crate::{PigPlayer, Result};

/// Has `player` play alone, where the aim is to finish in few turns.
///
/// # Errors
///
/// As for [`first_advantage`](super::first_advantage).
pub fn solo(player: &mut dyn PigPlayer, simulation: &Simulation) -> Result<SoloStats> {
    Ok(play(&mut [player], simulation, &[simulation.games()])?.solo)
}
