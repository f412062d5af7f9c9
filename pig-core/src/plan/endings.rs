//! The ways in which a planned turn can end, and their chances.

use std::iter::Sum;
use std::ops::{Add, Range};

/// How one turn is played, as a number that [`Plans`](super::Plans) knows.
///
/// A number up to the goal stops at that turn total. Where rolls can be forced, that is right only
/// for the total that wins, so ask its `hold_at`.
pub(crate) type Plan = u32;

/// The ways in which a planned turn can end. `W` is a chance, or several side by side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending<'a, W = f64> {
    /// The lowest total in `banks`.
    pub(crate) lowest: usize,
    /// The chance of stopping at each total from `lowest` up.
    pub(crate) banks: &'a [W],
    /// The sum of `banks`.
    pub(crate) stop: W,
    pub(crate) bust: W,
    pub(crate) wipe: W,
    /// `1 - bust`, summed from its parts so that it survives being tiny.
    pub(crate) change: W,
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
struct Entry<W> {
    lowest: usize,
    banks: Range<usize>,
    stop: W,
    bust: W,
    wipe: W,
}

/// The ending of each plan, by its number.
#[derive(Clone, Debug)]
pub(crate) struct Endings<W = f64> {
    entries: Vec<Entry<W>>,
    banks: Vec<W>,
}

impl<W: Copy + Add<Output = W> + Sum> Endings<W> {
    pub(crate) fn with_capacity(plans: usize, banks: usize) -> Self {
        Self {
            entries: Vec::with_capacity(plans),
            banks: Vec::with_capacity(banks),
        }
    }

    /// Adds the ending of the next plan, and returns its number.
    #[inline]
    pub(crate) fn push(&mut self, lowest: usize, banks: &[W], bust: W, wipe: W) -> Plan {
        self.entries.push(Entry {
            lowest,
            banks: self.banks.len()..self.banks.len() + banks.len(),
            stop: banks.iter().copied().sum(),
            bust,
            wipe,
        });
        self.banks.extend(banks);
        (self.entries.len() - 1) as Plan
    }

    #[inline(always)]
    pub(crate) fn get(&self, plan: Plan) -> Ending<'_, W> {
        let entry = &self.entries[plan as usize];
        Ending {
            lowest: entry.lowest,
            banks: &self.banks[entry.banks.clone()],
            stop: entry.stop,
            bust: entry.bust,
            wipe: entry.wipe,
            change: entry.stop + entry.wipe,
        }
    }

    /// The memory that they take, roughly.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.banks[..])
    }
}
