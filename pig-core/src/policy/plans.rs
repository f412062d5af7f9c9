//! Plans for a turn, each kept once with the chances of how it ends.

use std::collections::HashMap;
use std::sync::Arc;

use super::odds::{Odds, Walk};
use crate::{Error, Result, Rules};

/// Keeps the plans that are not one hold value to about 200 MB.
const MOST_STORED: usize = 24_000_000;

/// The turn totals at which to roll, for one pair of scores.
///
/// A number up to the goal is that hold value. Larger numbers are handed out by [`Plans`].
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
    banks: std::ops::Range<usize>,
    bust: f64,
    wipe: f64,
    change: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Plans {
    odds: Odds,
    goal: usize,
    entries: Vec<Entry>,
    banks: Vec<f64>,
    /// For each plan past the hold values, whether it rolls at each total from 0.
    patterns: Vec<Arc<[bool]>>,
    known: HashMap<Arc<[bool]>, Plan>,
}

impl Plans {
    /// Starts with every hold value up to the goal.
    pub(crate) fn new(rules: &Rules) -> Self {
        let (odds, goal) = (Odds::new(rules), rules.goal() as usize);
        let mut plans = Self {
            entries: Vec::with_capacity(goal + 1),
            banks: Vec::with_capacity((goal + 1) * odds.most_gain()),
            odds: odds.clone(),
            goal,
            patterns: Vec::new(),
            known: HashMap::new(),
        };
        let mut walk = Walk::new(&odds);
        for hold in 0..=goal {
            plans.push(hold, &walk.ahead, walk.rolls);
            walk.advance(true);
        }
        plans
    }

    #[inline]
    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The plan that rolls where `rolls` says so, from total 0, and holds past its end.
    pub(crate) fn intern(&mut self, rolls: &[bool]) -> Result<Plan> {
        let lowest = rolls.iter().take_while(|&&roll| roll).count();
        // No roll can cross a run of holds as long as the largest gain.
        let mut end = lowest;
        while let Some(gap) = rolls[end..]
            .iter()
            .take(self.odds.most_gain())
            .position(|&roll| roll)
        {
            end += gap + 1;
        }
        if end == lowest {
            return Ok(lowest as Plan);
        }
        match self.known.get(&rolls[..end]) {
            Some(&plan) => Ok(plan),
            None => self.add_pattern(rolls[..end].into(), lowest),
        }
    }

    fn add_pattern(&mut self, pattern: Arc<[bool]>, lowest: usize) -> Result<Plan> {
        if self.banks.len() + self.patterns.len() * lowest / 8 > MOST_STORED {
            return Err(Error::intractable(
                "the strategy has too many different ways to play a turn; try a lower goal",
            ));
        }
        let mut walk = Walk::new(&self.odds);
        let stop = |&roll: &bool| walk.advance(roll) * f64::from(!roll);
        let mut banks: Vec<f64> = pattern.iter().map(stop).collect();
        banks.extend(&walk.ahead);

        let plan = self.entries.len() as Plan;
        self.push(lowest, &banks[lowest..], walk.rolls);
        self.patterns.push(Arc::clone(&pattern));
        self.known.insert(pattern, plan);
        Ok(plan)
    }

    fn push(&mut self, lowest: usize, banks: &[f64], rolls: f64) {
        let wipe = rolls * self.odds.wipe;
        self.entries.push(Entry {
            lowest,
            banks: self.banks.len()..self.banks.len() + banks.len(),
            bust: rolls * self.odds.bust,
            wipe,
            change: banks.iter().sum::<f64>() + wipe,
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
        }
    }

    /// Whether `plan` rolls at each total from 0, unless it is a single hold value.
    #[inline]
    pub(crate) fn pattern(&self, plan: Plan) -> Option<&[bool]> {
        let index = (plan as usize).checked_sub(self.goal + 1)?;
        Some(&self.patterns[index])
    }

    /// Whether some plan is not a single hold value.
    pub(crate) fn has_patterns(&self) -> bool {
        !self.patterns.is_empty()
    }

    /// Whether `plan` rolls at `total`, or `None` past the highest total that it can reach.
    #[inline]
    pub(crate) fn is_rolling(&self, plan: Plan, total: usize) -> Option<bool> {
        let (end, is_rolling) = match self.pattern(plan) {
            Some(pattern) => (pattern.len(), pattern.get(total) == Some(&true)),
            None => (plan as usize, total < plan as usize),
        };
        (total < end + self.odds.most_gain()).then_some(is_rolling)
    }

    /// For each total from 0: the chance that a turn under `plan` gets there, and whether it rolls.
    pub(crate) fn visits(&self, plan: Plan) -> impl Iterator<Item = (f64, bool)> {
        let mut walk = Walk::new(&self.odds);
        (0..)
            .map_while(move |total| self.is_rolling(plan, total))
            .map(move |is_rolling| (walk.advance(is_rolling), is_rolling))
    }
}
