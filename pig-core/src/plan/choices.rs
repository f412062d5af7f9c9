//! What a plan does at each choice of its turn.

use std::convert::Infallible;
use std::sync::Arc;

use super::{Odds, Walk};

/// The chance of rolling at one choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Choice {
    pub(crate) total: u32,
    /// 0 in a plan that does not count its rolls.
    pub(crate) rolls: u32,
    /// As bits, so that plans can be compared and hashed.
    chance: u64,
}

impl Choice {
    #[inline]
    pub(crate) fn new(total: usize, rolls: u32, chance: f64) -> Self {
        Self {
            total: total as u32,
            rolls,
            chance: chance.to_bits(),
        }
    }

    #[inline]
    pub(crate) fn chance(&self) -> f64 {
        f64::from_bits(self.chance)
    }
}

/// A plan's choices, in the simplest form that holds them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Choices {
    /// Rolls below this total.
    HoldAt(usize),
    /// Whether it rolls at each total from 0. It holds past the end.
    Pattern(Arc<[bool]>),
    /// Each choice that can arise, in order, for a plan that counts rolls or is randomised.
    Listed(Arc<[Choice]>),
}

impl Choices {
    pub(crate) fn counts_rolls(&self) -> bool {
        matches!(self, Self::Listed(list) if list.first().is_some_and(|choice| choice.rolls > 0))
    }

    /// The chance of rolling, or `None` at a choice that is known not to arise.
    #[inline]
    pub(crate) fn chance(&self, total: usize, rolls: u32) -> Option<f64> {
        match self {
            Self::HoldAt(value) => Some((total < *value).into()),
            Self::Pattern(pattern) => Some((pattern.get(total) == Some(&true)).into()),
            Self::Listed(list) => {
                let place = (total as u32, if self.counts_rolls() { rolls } else { 0 });
                let found =
                    list.binary_search_by_key(&place, |choice| (choice.total, choice.rolls));
                found.ok().map(|index| list[index].chance())
            }
        }
    }

    /// The total from which it holds whenever it may.
    #[inline]
    pub(crate) fn end(&self) -> usize {
        match self {
            Self::HoldAt(value) => *value,
            Self::Pattern(pattern) => pattern.len(),
            Self::Listed(list) => list.last().map_or(0, |choice| choice.total as usize + 1),
        }
    }

    /// Has `walk` follow a turn that wins at `needed`.
    pub(crate) fn follow(&self, odds: &Odds, needed: usize, walk: &mut Walk) {
        let choose = |total, rolls| Ok::<_, Infallible>(self.chance(total, rolls).unwrap_or(0.0));
        let Ok(()) = walk.run(odds, needed, self.counts_rolls(), choose);
    }

    /// The memory that it takes, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::HoldAt(_) => 0,
            Self::Pattern(pattern) => size_of_val(&**pattern),
            Self::Listed(list) => size_of_val(&**list),
        }
    }
}
