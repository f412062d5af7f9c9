//! How many turns a game played alone takes.

use super::Distribution;
use super::stages::Stages;
use crate::progress::UNWATCHED;
use crate::text::grouped;
use crate::{Error, Policy, Result, Rules, Strategy};

/// Games are followed until the chance of a longer one is below this.
const TAIL: f64 = 1e-15;

/// The longest game that is followed.
const MAX_TURNS: u32 = 100_000;

/// The number of turns that `strategy` takes to reach the goal alone, up to the point where the
/// chance of a longer game is below 1e-15.
///
/// # Errors
///
/// As for [`duel`](super::duel), or if that point lies past 100,000 turns.
pub fn turns_to_finish(strategy: &dyn Strategy, rules: &Rules) -> Result<Distribution> {
    turns_to_finish_from(strategy, rules, 0)
}

/// As [`turns_to_finish`], beginning with `score`.
///
/// # Errors
///
/// As for [`turns_to_finish`], or if `score` has reached the goal.
pub fn turns_to_finish_from(
    strategy: &dyn Strategy,
    rules: &Rules,
    score: u32,
) -> Result<Distribution> {
    follow(strategy, rules, score, u32::MAX)
}

/// The chance that `strategy`, alone and beginning with `score`, reaches the goal within `turns`.
///
/// # Errors
///
/// As for [`turns_to_finish_from`], except that long games matter only if `turns` is as long.
pub fn chance_within(
    strategy: &dyn Strategy,
    rules: &Rules,
    score: u32,
    turns: u32,
) -> Result<f64> {
    follow(strategy, rules, score, turns).map(|finishes| finishes.at_most(turns))
}

/// The chance of finishing on each turn up to `last`.
fn follow(strategy: &dyn Strategy, rules: &Rules, score: u32, last: u32) -> Result<Distribution> {
    super::check_goal(rules)?;
    let policy = Policy::for_solitaire(strategy, rules, score, UNWATCHED)?;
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
