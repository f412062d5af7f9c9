//! The best way to play one turn, given what each way of ending it is worth.

use super::value::{Preference, weigh};
use crate::policy::Odds;

/// Works down from the goal, one turn total at a time. It reuses its lists from turn to turn.
pub(super) struct Lookahead<V> {
    /// The value of losing the turn, times the chance that a roll does so.
    lost: V,
    /// The value of the better choice at each total.
    best: Vec<V>,
    /// Whether rolling is better at each total. A tie holds.
    pub(super) rolls: Vec<bool>,
}

impl<V: Preference> Lookahead<V> {
    pub(super) fn new() -> Self {
        Self {
            lost: V::ZERO,
            best: Vec::new(),
            rolls: Vec::new(),
        }
    }

    /// `stop[t]` is the value of ending the turn with `t` points, so `stop[0]` is that of a bust.
    /// The list runs on past the goal by the largest gain.
    pub(super) fn run(&mut self, odds: &Odds, stop: &[V], wiped: V) {
        let (choices, won) = stop.split_at(stop.len() - odds.most_gain());
        let lost = stop[0].times(odds.bust).plus(odds.wipe, wiped);
        self.lost = lost;
        self.best.clear();
        self.best.extend(stop);
        self.rolls.clear();
        self.rolls.resize(choices.len(), false);

        // No roll is worth more than one that wins outright, which settles most high totals.
        let ceiling = weigh(lost, &odds.gains, won);
        let open = choices.iter().rposition(|&hold| ceiling.beats(hold));
        let (best, rolls) = (&mut self.best[..], &mut self.rolls[..]);
        for total in (1..open.map_or(0, |total| total + 1)).rev() {
            let roll = weigh(lost, &odds.gains, &best[total + odds.least_gain..]);
            if roll.beats(best[total]) {
                (best[total], rolls[total]) = (roll, true);
            }
        }
        rolls[0] = true;
    }

    /// The value of rolling at `total`, in the turn that was last run.
    pub(super) fn roll(&self, odds: &Odds, total: usize) -> V {
        weigh(
            self.lost,
            &odds.gains,
            &self.best[total + odds.least_gain..],
        )
    }
}
