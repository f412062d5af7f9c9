//! Follows the chances of one turn, from its opening roll to each way of ending it.

use std::mem::take;

use super::{Gains, Odds};

/// The chance of standing at some turn total, and the rolls that one way of getting there took.
#[derive(Clone, Copy, Default)]
struct Arrival {
    chance: f64,
    rolls: u32,
}

/// What happens at each turn total. It reuses its lists from turn to turn.
#[derive(Default)]
pub(crate) struct Walk {
    /// The chance of stopping at each total: by holding or, from the total needed up, by winning.
    pub(crate) stops: Vec<f64>,
    /// The chance of choosing to roll at each total.
    pub(crate) chosen: Vec<f64>,
    /// The chance of rolling at each total, by choice or not.
    pub(crate) rolled: Vec<f64>,
    free: Vec<Arrival>,
    forced: Vec<Arrival>,
    /// No arrival is waiting above this total.
    highest: usize,
}

impl Walk {
    /// Follows a turn that wins at `needed`, in which `choose(total, rolls)` gives the chance of
    /// rolling. It is asked only about choices that arise.
    ///
    /// Unless the turn `counts_rolls`, each total is asked about once, in ascending order, with one
    /// of the numbers of rolls that can lead to it.
    pub(crate) fn run<E>(
        &mut self,
        odds: &Odds,
        needed: usize,
        counts_rolls: bool,
        mut choose: impl FnMut(usize, u32) -> Result<f64, E>,
    ) -> Result<(), E> {
        let end = needed + odds.max_gain();
        refill(&mut self.stops, end);
        refill(&mut self.chosen, needed);
        refill(&mut self.rolled, needed);
        refill(&mut self.free, end);
        refill(&mut self.forced, end);
        self.forced[0].chance = 1.0;
        self.highest = 0;

        let mut lowest = 0;
        while lowest <= self.highest && lowest < needed {
            if counts_rolls {
                // Going down, each arrival lands where this pass has been, and waits for the next.
                for total in (lowest..=take(&mut self.highest).min(needed - 1)).rev() {
                    self.visit(odds, total, &mut choose)?;
                }
            } else {
                self.visit(odds, lowest, &mut choose)?;
            }
            lowest += 1;
        }
        for total in needed..end {
            self.stops[total] = self.free[total].chance + self.forced[total].chance;
        }
        Ok(())
    }

    #[inline]
    fn visit<E>(
        &mut self,
        odds: &Odds,
        total: usize,
        choose: &mut impl FnMut(usize, u32) -> Result<f64, E>,
    ) -> Result<(), E> {
        let (free, mut rolling) = (take(&mut self.free[total]), take(&mut self.forced[total]));
        if free.chance > 0.0 {
            let chance = choose(total, free.rolls)?;
            self.stops[total] += free.chance * (1.0 - chance);
            if chance > 0.0 {
                self.chosen[total] += free.chance * chance;
                rolling.chance += free.chance * chance;
                rolling.rolls = free.rolls;
            }
        }
        if rolling.chance > 0.0 {
            self.rolled[total] += rolling.chance;
            self.highest = self.highest.max(total + odds.max_gain());
            spread(rolling, &odds.free, &mut self.free[total..]);
            spread(rolling, &odds.forced, &mut self.forced[total..]);
        }
        Ok(())
    }
}

#[inline]
fn spread(from: Arrival, gains: &Gains, ahead: &mut [Arrival]) {
    for (gain, chance) in gains.iter() {
        ahead[gain].chance += from.chance * chance;
        ahead[gain].rolls = from.rolls + 1;
    }
}

fn refill<T: Clone + Default>(list: &mut Vec<T>, length: usize) {
    list.clear();
    list.resize(length, T::default());
}
