//! The best way to play one turn, given what each way of ending it is worth.

use super::value::{Preference, weigh, weigh_gains};
use crate::Result;
use crate::plan::{Odds, Plan, Plans};

/// Works down from the goal, one turn total at a time. It reuses its lists from turn to turn.
pub(super) struct Lookahead<V> {
    /// The value of losing the turn, times the chance that a roll does so.
    lost: V,
    /// The value of the better choice at each total.
    best: Vec<V>,
    /// The value of having to roll at each total. It is empty under rules that force no roll.
    forced: Vec<V>,
    /// Whether rolling is better at each total. A tie holds.
    pub(super) rolls: Vec<bool>,
}

impl<V: Preference> Lookahead<V> {
    pub(super) fn new() -> Self {
        Self {
            lost: V::ZERO,
            best: Vec::new(),
            forced: Vec::new(),
            rolls: Vec::new(),
        }
    }

    /// `stop[t]` is the value of ending the turn with `t` points, so `stop[0]` is that of a bust.
    /// The list runs on past the goal by the largest gain.
    pub(super) fn run(&mut self, odds: &Odds, stop: &[V], wiped: V) {
        let (choices, won) = stop.split_at(stop.len() - odds.max_gain());
        let lost = stop[0].times(odds.bust).plus(odds.wipe, wiped);
        self.lost = lost;
        self.best.clear();
        self.best.extend(stop);
        self.rolls.clear();
        self.rolls.resize(choices.len(), false);

        self.forced.clear();
        let (best, rolls) = (&mut self.best[..], &mut self.rolls[..]);
        let mut decide = |total: usize, roll: V, best: &mut [V]| {
            if roll.beats(best[total]) {
                (best[total], rolls[total]) = (roll, true);
            }
        };
        if odds.has_forced_rolls() {
            self.forced.extend(stop);
            for total in (1..choices.len()).rev() {
                let free = weigh_gains(lost, &odds.free, &best[total..]);
                self.forced[total] = weigh_gains(free, &odds.forced, &self.forced[total..]);
                decide(total, self.forced[total], best);
            }
        } else {
            // No roll is worth more than one that wins outright, which settles most high totals.
            let ceiling = lost.plus(odds.free.total, won[0]);
            let open = choices.iter().rposition(|&hold| ceiling.beats(hold));
            let totals = (1..open.unwrap_or(0) + 1).rev();
            // As an array, the chances of one six-sided die stay in registers.
            let chances = <[f64; 5]>::try_from(&odds.free.chances[..]);
            if let (Some(2), Ok(chances)) = (odds.free.run_from, chances) {
                for total in totals {
                    decide(total, weigh(lost, &chances, &best[total + 2..]), best);
                }
            } else {
                for total in totals {
                    decide(total, weigh_gains(lost, &odds.free, &best[total..]), best);
                }
            }
        }
        self.rolls[0] = true;
    }

    /// The value of rolling at `total`, from 1 up, in the turn that was last run.
    pub(super) fn roll(&self, odds: &Odds, total: usize) -> V {
        let known = self.forced.get(total).copied();
        known.unwrap_or_else(|| weigh_gains(self.lost, &odds.free, &self.best[total..]))
    }

    /// The best plan for the turn that was last run.
    pub(super) fn plan(&self, plans: &mut Plans) -> Result<Plan> {
        plans.pattern(&self.rolls, self.rolls.len())
    }
}
