//! Whole distributions: the points of one turn, and the turns of one game.

use super::stages::Stages;
use crate::error::in_range;
use crate::policy::{Interview, Plans};
use crate::text::grouped;
use crate::{Error, Input, Policy, Result, Rules, Situation, Strategy};

/// The distribution of a game's turns ends once the chance of a longer game is below this.
const TAIL: f64 = 1e-15;

/// The longest game that it is followed to.
const MOST_TURNS: u32 = 100_000;

/// The chance of each whole number.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    chances: Vec<f64>,
}

impl Distribution {
    /// The chance of exactly `value`.
    pub fn chance(&self, value: u32) -> f64 {
        self.chances.get(value as usize).copied().unwrap_or(0.0)
    }

    /// Each value that can occur, with its chance, from the lowest up.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        let chances = (0..).zip(self.chances.iter().copied());
        chances.filter(|&(_, chance)| chance > 0.0)
    }

    /// The mean.
    pub fn mean(&self) -> f64 {
        let terms = self.iter().map(|(value, chance)| f64::from(value) * chance);
        terms.sum()
    }
}

/// The points that `strategy` banks in the turn that begins at `start`. A bust or a wipe banks 0.
///
/// ```
/// use pig_core::strategies::SimpleHoldPlayer;
/// use pig_core::{Rules, Situation, exact};
///
/// let rules = Rules::default();
/// let points = exact::turn_points(&SimpleHoldPlayer::new(20)?, &Situation::new(&rules, 0, 0, 0))?;
/// assert_eq!(format!("{:.4}", points.chance(0)), "0.6245");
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
    strategy.prepare(start.rules())?;
    let mut plans = Plans::new(start.rules());
    let plan = Interview::default().plan(strategy, *start, &mut plans)?;
    let ending = plans.ending(plan);

    let mut chances = vec![0.0; ending.lowest];
    chances[0] = (ending.bust + ending.wipe).min(1.0);
    chances.extend(ending.banks);
    Ok(Distribution { chances })
}

/// The number of turns that `strategy` takes to reach the goal alone, up to the point where the
/// chance of a longer game is below 1e-15.
///
/// # Errors
///
/// As for [`duel`](super::duel), or if that point lies past 100,000 turns.
pub fn turns_to_finish(strategy: &dyn Strategy, rules: &Rules) -> Result<Distribution> {
    super::check_goal(rules)?;
    let policy = Policy::new(strategy, rules)?;
    let stages = Stages::new(policy.table());

    let mut chances = vec![0.0];
    let mut here = stages.values(0.0);
    here[0] = 1.0;
    for _ in 0..MOST_TURNS {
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
        chances.push(share(true).min(1.0));
        if share(false) < TAIL {
            return Ok(Distribution { chances });
        }
        here = next;
    }
    Err(Error::intractable(format!(
        "too many games last over {} turns; try a lower goal",
        grouped(MOST_TURNS.into())
    )))
}
