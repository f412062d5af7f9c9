//! How many turns a game played alone takes.

use super::Distribution;
use super::stages::Stages;
use crate::text::grouped;
use crate::{Error, Policy, Result};

/// Games are followed until the chance of a longer one is below this.
const TAIL: f64 = 1e-15;

/// The longest game that is followed.
const MAX_TURNS: u32 = 100_000;

/// The chance that `policy`, alone and beginning with `score`, finishes on each turn. It follows
/// the games up to the turn `last`, or until the chance of a longer one is below [`TAIL`].
pub(crate) fn finishing_turns(policy: &Policy, score: u32, last: u32) -> Result<Distribution> {
    let stages = Stages::new(policy.book());

    let mut finishes = Vec::new();
    let mut here = stages.values(0.0);
    here[score as usize] = 1.0;
    for turn in 1..=last {
        if turn > MAX_TURNS {
            return Err(Error::intractable(format!(
                "too many games last over {} turns; try a lower goal",
                grouped(MAX_TURNS.into())
            )));
        }
        let mut next = stages.values(0.0);
        // Leaving out the negligible keeps clear of slow subnormal numbers.
        for stage in stages.list.iter().filter(|s| here[s.slot] > 1e-150) {
            let (chance, ending) = (here[stage.slot], stages.ending(stage, 0));
            next[stage.slot] += chance * ending.bust;
            next[0] += chance * ending.wipe;
            ending.spread(chance, &mut next[stage.next..]);
        }
        let share = |won: bool| -> f64 {
            let slots = next.iter().zip(&stages.is_won);
            slots.filter(|&(_, &w)| w == won).map(|(&c, _)| c).sum()
        };
        finishes.push((turn, share(true)));
        if share(false) < TAIL {
            break;
        }
        here = next;
    }
    Ok(Distribution::new(finishes))
}
