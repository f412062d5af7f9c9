//! The points of one turn.

use std::collections::BTreeMap;

use super::Distribution;
use crate::error::in_range;
use crate::plan::Odds;
use crate::policy::PlanFinder;
use crate::progress::UNWATCHED;
use crate::{Error, Input, Outcome, Result, Rules, Situation, Strategy};

/// The points that `strategy` banks in the turn that begins at `start`. A bust or a wipe banks 0.
///
/// ```
/// use pig_core::strategies::SimpleHoldPlayer;
/// use pig_core::{Rules, Situation, exact};
///
/// let rules = Rules::default();
/// let points = exact::turn_points(&SimpleHoldPlayer::new(20)?, &Situation::new(&rules, 0, 0, 0))?;
/// assert_eq!(format!("{:.4}", points.mean()), "8.1418");
/// # Ok::<(), pig_core::Error>(())
/// ```
///
/// # Errors
///
/// Unless `start` has a turn total of 0 and a score below the goal, or if the strategy fails.
pub fn turn_points(strategy: &dyn Strategy, start: &Situation) -> Result<Distribution> {
    in_range(
        Input::Position,
        "the score",
        start.score(),
        0..=start.goal() - 1,
    )?;
    if start.turn() > 0 {
        return Err(Error::invalid(
            Input::Position,
            format!("a turn begins with a turn total of 0, not {}", start.turn()),
        ));
    }
    strategy.prepare_for(start.rules(), 1 + start.opponents().len(), UNWATCHED)?;
    let mut finder = PlanFinder::default();
    finder.follow(strategy, *start, &Odds::new(start.rules()))?;

    let needed = start.needed();
    let mut points: BTreeMap<u32, f64> = (0..needed).zip(finder.walk.stops).collect();
    // The walk counts a gain only up to the goal, so the rolls that end the turn are counted here.
    for (total, rolled) in (0..)
        .zip(finder.walk.rolled)
        .filter(|&(_, rolled)| rolled > 0.0)
    {
        for &(outcome, chance) in start.rules().chances() {
            let banked = outcome.points().map_or(0, |gain| total + gain);
            if banked == 0 || banked >= needed {
                *points.entry(banked).or_default() += rolled * chance;
            }
        }
    }
    Ok(Distribution::new(points))
}

/// The turn total from which one more roll stops paying: on average it, and any roll that it
/// forces, add no more than they lose. The goal is left out of account, and `score` matters only
/// where it can be wiped. `None` means that rolling pays at every total that a game can have.
///
/// ```
/// use pig_core::{Rules, exact};
///
/// assert_eq!(exact::break_even(&Rules::default(), 0), Some(20));
/// ```
pub fn break_even(rules: &Rules, score: u32) -> Option<u32> {
    let (mut risk, mut wipe, mut free) = (0.0, 0.0, 0.0);
    let (mut free_points, mut forced_points) = (0.0, 0.0);
    for &(outcome, chance) in rules.chances() {
        match outcome {
            Outcome::Bust => risk += chance,
            Outcome::Wipe => (risk, wipe) = (risk + chance, chance),
            Outcome::Gain(gain) => {
                (free, free_points) = (free + chance, free_points + chance * f64::from(gain))
            }
            Outcome::Again(gain) => forced_points += chance * f64::from(gain),
        }
    }
    // Forced points are kept only if the rolls after them end in a choice.
    let gain = free_points + forced_points * free / (free + risk);
    let total = (gain - wipe * f64::from(score)) / risk;
    // Rounding must not lift a total that breaks exactly even, such as 20, to the next.
    let whole = (total * (1.0 - 1e-12)).ceil().max(1.0);
    (risk > 0.0 && whole <= u32::MAX.into()).then_some(whole as u32)
}
