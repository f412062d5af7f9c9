//! The chances of one roll.

use std::collections::BTreeMap;

use crate::{Outcome, Rules};

/// The chance of each outcome of a roll. A gain past the goal counts as the goal, which wins too.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    pub(crate) bust: f64,
    pub(crate) wipe: f64,
    /// The gains after which the player has a choice.
    pub(crate) free: Gains,
    /// The gains that must be rolled on.
    pub(crate) forced: Gains,
    /// The mean points of a roll that are cut off at the goal.
    pub(crate) excess: f64,
    max_gain: usize,
}

/// Gains in ascending order, and the chance of each.
#[derive(Clone, Debug)]
pub(crate) struct Gains {
    pub(crate) points: Vec<usize>,
    pub(crate) chances: Vec<f64>,
    pub(crate) total: f64,
    /// The least gain, if the others follow it without a gap, as those of dice do.
    pub(crate) run_from: Option<usize>,
}

impl Gains {
    fn new(gains: BTreeMap<usize, f64>) -> Self {
        let (points, chances): (Vec<_>, Vec<_>) = gains.into_iter().unzip();
        let is_run = points.windows(2).all(|pair| pair[1] == pair[0] + 1);
        Self {
            run_from: points.first().copied().filter(|_| is_run),
            total: chances.iter().sum(),
            points,
            chances,
        }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, f64)> {
        self.points
            .iter()
            .copied()
            .zip(self.chances.iter().copied())
    }
}

impl Odds {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (mut bust, mut wipe, mut excess, mut max_gain) = (0.0, 0.0, 0.0, 1);
        let (mut free, mut forced) = (BTreeMap::new(), BTreeMap::new());
        for &(outcome, chance) in rules.chances() {
            let mut add = |gains: &mut BTreeMap<usize, f64>, points: u32| {
                let counted = points.min(rules.goal());
                excess += chance * f64::from(points - counted);
                max_gain = max_gain.max(counted as usize);
                *gains.entry(counted as usize).or_default() += chance;
            };
            match outcome {
                Outcome::Bust => bust = chance,
                Outcome::Wipe => wipe = chance,
                Outcome::Gain(points) => add(&mut free, points),
                Outcome::Again(points) => add(&mut forced, points),
            }
        }
        Self {
            bust,
            wipe,
            free: Gains::new(free),
            forced: Gains::new(forced),
            excess,
            max_gain,
        }
    }

    pub(crate) fn has_wipes(&self) -> bool {
        self.wipe > 0.0
    }

    #[inline]
    pub(crate) fn has_forced_rolls(&self) -> bool {
        !self.forced.points.is_empty()
    }

    #[inline]
    pub(crate) fn max_gain(&self) -> usize {
        self.max_gain
    }

    /// Marks every total that one scoring roll, forced or not, can bring `from` to.
    pub(crate) fn mark_gains(&self, from: usize, marks: &mut [bool]) {
        for gain in self.free.points.iter().chain(&self.forced.points) {
            if let Some(mark) = marks.get_mut(from + gain) {
                *mark = true;
            }
        }
    }
}
