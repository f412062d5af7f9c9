//! Plans for a turn, each kept once with the chances of how it ends.

use std::collections::HashMap;
use std::ops::Range;

use super::{Choice, Choices, Odds, Walk};
use crate::{Error, Result, Rules};

/// The memory that the plans of one strategy may take.
const MOST_BYTES: usize = 200_000_000;

/// How one turn is played, as a number that [`Plans`] knows.
///
/// A number up to the goal stops at that turn total. Where rolls can be forced, that is right only
/// for the total that wins, so ask [`Plans::hold_at`].
pub(crate) type Plan = u32;

/// Stands for a pair of scores that cannot arise.
pub(crate) const NO_PLAN: Plan = 0;

/// The ways in which a planned turn can end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending<'a> {
    /// The lowest total in `banks`.
    pub(crate) lowest: usize,
    /// The chance of stopping at each total from `lowest` up.
    pub(crate) banks: &'a [f64],
    pub(crate) bust: f64,
    pub(crate) wipe: f64,
    /// `1 - bust`, summed from its parts so that it survives being tiny.
    pub(crate) change: f64,
    /// The mean number of rolls.
    pub(crate) rolls: f64,
}

impl Ending<'_> {
    /// Adds to `totals[t]` the share of `turns` turns that stops at `t`.
    pub(crate) fn spread(&self, turns: f64, totals: &mut [f64]) {
        for (total, chance) in totals[self.lowest..].iter_mut().zip(self.banks) {
            *total += turns * chance;
        }
    }
}

/// An [`Ending`], with its `banks` as a place in the shared list.
#[derive(Clone, Debug)]
struct Entry {
    lowest: usize,
    banks: Range<usize>,
    bust: f64,
    wipe: f64,
    change: f64,
    rolls: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Plans {
    odds: Odds,
    entries: Vec<Entry>,
    banks: Vec<f64>,
    choices: Vec<Choices>,
    /// The plans past the goal, by their choices and the total at which their turn must stop.
    known: HashMap<(Choices, usize), Plan>,
    bytes: usize,
}

impl Plans {
    /// Starts with every hold value up to the goal.
    pub(crate) fn new(rules: &Rules) -> Result<Self> {
        let (odds, goal) = (Odds::new(rules), rules.goal() as usize);
        let most_gain = odds.most_gain();
        let mut plans = Self {
            entries: Vec::with_capacity(goal + 1),
            banks: Vec::new(),
            choices: (0..=goal).map(Choices::HoldAt).collect(),
            known: HashMap::new(),
            bytes: 0,
            odds,
        };
        plans.reserve((goal + 1) * most_gain, 0)?;

        // Each hold value's ending follows from the one before, by rolling at one total more.
        let (mut arrivals, mut rolls) = (vec![0.0; goal + most_gain + 1], 0.0);
        arrivals[0] = 1.0;
        for hold in 0..=goal {
            plans.push(hold, &arrivals[hold..][..most_gain], rolls);
            let here = arrivals[hold];
            rolls += here;
            for (gain, chance) in plans.odds.free.iter().chain(plans.odds.forced.iter()) {
                arrivals[hold + gain] += here * chance;
            }
        }
        Ok(plans)
    }

    #[inline]
    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The plan that holds at `value`, from 1 up to the total `needed` to win.
    #[inline]
    pub(crate) fn hold_at(&mut self, value: usize, needed: usize) -> Result<Plan> {
        if self.odds.has_forced_rolls() && value < needed {
            return self.find(Choices::HoldAt(value), needed);
        }
        Ok(value as Plan)
    }

    /// The plan that rolls where `rolls` says so, from total 0, and holds past its end.
    pub(crate) fn pattern(&mut self, rolls: &[bool], needed: usize) -> Result<Plan> {
        let lowest = rolls.iter().take_while(|&&roll| roll).count();
        // Only forced rolls can cross a run of holds as long as the largest gain.
        let is_forced = self.odds.has_forced_rolls();
        let reach = if is_forced {
            needed
        } else {
            self.odds.most_gain()
        };
        let mut end = lowest;
        while let Some(gap) = rolls[end..].iter().take(reach).position(|&roll| roll) {
            end += gap + 1;
        }
        if end == lowest {
            return self.hold_at(lowest, needed);
        }
        // Without them the turn stops where the pattern does, so all scores can share the plan.
        let stop = if is_forced { needed } else { end };
        self.find(Choices::Pattern(rolls[..end].into()), stop)
    }

    /// The plan that makes each of `choices`, which are in order, in a turn that wins at `needed`.
    pub(crate) fn listed(&mut self, choices: &[Choice], needed: usize) -> Result<Plan> {
        let choices = Choices::Listed(choices.into());
        let stop = if self.odds.has_forced_rolls() {
            needed
        } else {
            needed.min(choices.end() + self.odds.most_gain())
        };
        self.find(choices, stop)
    }

    fn find(&mut self, choices: Choices, stop: usize) -> Result<Plan> {
        let key = (choices, stop);
        if let Some(&plan) = self.known.get(&key) {
            return Ok(plan);
        }
        let mut walk = Walk::default();
        key.0.follow(&self.odds, stop, &mut walk);
        let lowest = walk
            .stops
            .iter()
            .position(|&chance| chance > 0.0)
            .unwrap_or(stop);
        let highest = walk
            .stops
            .iter()
            .rposition(|&chance| chance > 0.0)
            .unwrap_or(stop);
        self.reserve(highest + 1 - lowest, key.0.bytes())?;

        let plan = self.entries.len() as Plan;
        self.push(
            lowest,
            &walk.stops[lowest..=highest],
            walk.rolled.iter().sum(),
        );
        self.choices.push(key.0.clone());
        self.known.insert(key, plan);
        Ok(plan)
    }

    fn reserve(&mut self, banks: usize, other_bytes: usize) -> Result<()> {
        self.bytes += banks * size_of::<f64>() + other_bytes;
        if self.bytes > MOST_BYTES {
            return Err(Error::intractable(
                "the strategy has too many different ways to play a turn; try a lower goal",
            ));
        }
        self.banks.reserve(banks);
        Ok(())
    }

    fn push(&mut self, lowest: usize, banks: &[f64], rolls: f64) {
        let wipe = rolls * self.odds.wipe;
        self.entries.push(Entry {
            lowest,
            banks: self.banks.len()..self.banks.len() + banks.len(),
            bust: rolls * self.odds.bust,
            wipe,
            change: banks.iter().sum::<f64>() + wipe,
            rolls,
        });
        self.banks.extend(banks);
    }

    #[inline]
    pub(crate) fn ending(&self, plan: Plan) -> Ending<'_> {
        let entry = &self.entries[plan as usize];
        Ending {
            lowest: entry.lowest,
            banks: &self.banks[entry.banks.clone()],
            bust: entry.bust,
            wipe: entry.wipe,
            change: entry.change,
            rolls: entry.rolls,
        }
    }

    /// The choices of each plan, by its number.
    #[inline]
    pub(crate) fn choices(&self) -> &[Choices] {
        &self.choices
    }

    /// The chance that `plan` rolls, or `None` at a choice that it is known never to meet.
    #[inline]
    pub(crate) fn chance(&self, plan: Plan, total: usize, rolls: u32) -> Option<f64> {
        let choices = &self.choices[plan as usize];
        let is_in_reach =
            total < choices.end() + self.odds.most_gain() || self.odds.has_forced_rolls();
        choices.chance(total, rolls).filter(|_| is_in_reach)
    }
}
