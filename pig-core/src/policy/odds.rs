//! The chances of one roll.

use crate::{Outcome, Rules};

/// The chance of each outcome of a roll.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    pub(crate) bust: f64,
    pub(crate) wipe: f64,
    pub(crate) least_gain: usize,
    /// The chance of each gain from `least_gain` up.
    pub(crate) gains: Vec<f64>,
}

impl Odds {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (mut rolls, mut bust, mut wipe) = (0.0, 0.0, 0.0);
        let mut counts: Vec<f64> = Vec::new();
        for outcome in rules.outcomes() {
            rolls += 1.0;
            match outcome {
                Outcome::Bust => bust += 1.0,
                Outcome::Wipe => wipe += 1.0,
                Outcome::Gain(gain) => {
                    let gain = gain as usize;
                    counts.resize(counts.len().max(gain + 1), 0.0);
                    counts[gain] += 1.0;
                }
            }
        }
        let least_gain = counts.iter().take_while(|&&count| count == 0.0).count();
        Self {
            bust: bust / rolls,
            wipe: wipe / rolls,
            least_gain,
            gains: counts[least_gain..].iter().map(|n| n / rolls).collect(),
        }
    }

    pub(crate) fn has_wipes(&self) -> bool {
        self.wipe > 0.0
    }

    #[inline]
    pub(crate) fn most_gain(&self) -> usize {
        self.least_gain + self.gains.len() - 1
    }

    /// Marks every total that one scoring roll can bring `from` to.
    pub(crate) fn mark_gains(&self, from: usize, marks: &mut [bool]) {
        let ahead = marks.iter_mut().skip(from + self.least_gain);
        for (mark, &chance) in ahead.zip(&self.gains) {
            *mark |= chance > 0.0;
        }
    }
}

/// Follows the chances of a turn upward, one turn total at a time.
pub(super) struct Walk<'a> {
    odds: &'a Odds,
    /// The chance of arriving at the current total and at each of the next ones, so far.
    pub(super) ahead: Vec<f64>,
    /// The expected number of rolls so far.
    pub(super) rolls: f64,
}

impl<'a> Walk<'a> {
    /// Starts at a total of 0.
    pub(super) fn new(odds: &'a Odds) -> Self {
        let mut ahead = vec![0.0; odds.most_gain()];
        ahead[0] = 1.0;
        Self {
            odds,
            ahead,
            rolls: 0.0,
        }
    }

    /// Decides at the current total and moves to the next. Returns the chance of having been there.
    pub(super) fn advance(&mut self, is_rolling: bool) -> f64 {
        let here = self.ahead.remove(0);
        self.ahead.push(0.0);
        if is_rolling {
            self.rolls += here;
            let reached = &mut self.ahead[self.odds.least_gain - 1..];
            for (total, chance) in reached.iter_mut().zip(&self.odds.gains) {
                *total += here * chance;
            }
        }
        here
    }
}
