//! The best way to play one turn, given what each way of ending it is worth.

use super::value::{Preference, weigh};
use crate::policy::Odds;

/// Works down from the goal, one turn total at a time. It reuses its lists from turn to turn.
pub(super) struct Lookahead<V> {
    /// The value of the better choice at each total.
    best: Vec<V>,
    /// The value of rolling at each total.
    pub(super) roll: Vec<V>,
    /// Whether rolling is better at each total. A tie holds.
    pub(super) rolls: Vec<bool>,
}

impl<V: Preference> Lookahead<V> {
    pub(super) fn new() -> Self {
        Self {
            best: Vec::new(),
            roll: Vec::new(),
            rolls: Vec::new(),
        }
    }

    /// `stop[t]` is the value of ending the turn with `t` points, so `stop[0]` is that of a bust.
    /// The list runs on past the goal by the largest gain.
    pub(super) fn run(&mut self, odds: &Odds, stop: &[V], wiped: V) {
        let needed = stop.len() - odds.most_gain();
        self.best.clear();
        self.best.extend(stop);
        self.roll.resize(needed, V::ZERO);
        self.rolls.resize(needed, true);

        let lost = stop[0].times(odds.bust).plus(odds.wipe, wiped);
        for total in (0..needed).rev() {
            let roll = weigh(lost, &odds.gains, &self.best[total + odds.least_gain..]);
            self.roll[total] = roll;
            self.rolls[total] = roll.beats(stop[total]);
            if self.rolls[total] {
                self.best[total] = roll;
            }
        }
        self.rolls[0] = true;
    }
}
