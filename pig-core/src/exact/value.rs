//! What a position is worth, and the arithmetic of expectations over it.
//!
//! Nothing here subtracts. Sums of positive terms keep their relative precision however small
//! they get, which is what keeps almost endless games and hopeless positions right.

use crate::plan::{Ending, Gains};

/// Two values tie when their relative difference is below this.
const TIE: f64 = 1e-12;

/// Anything of which an expectation can be taken.
pub(super) trait Value: Copy + PartialEq {
    const ZERO: Self;

    /// `self + weight * other`
    fn plus(self, weight: f64, other: Self) -> Self;

    /// `weight * self`
    fn times(self, weight: f64) -> Self;
}

/// A value that a player can have a preference about.
pub(super) trait Preference: Value {
    /// Whether this is better than `other` by more than a tie.
    fn beats(self, other: Self) -> bool;
}

impl Value for f64 {
    const ZERO: Self = 0.0;

    #[inline]
    fn plus(self, weight: f64, other: Self) -> Self {
        self + weight * other
    }

    #[inline]
    fn times(self, weight: f64) -> Self {
        weight * self
    }
}

/// A bare number is a cost, such as the turns still to play.
impl Preference for f64 {
    #[inline]
    fn beats(self, other: Self) -> bool {
        self * (1.0 + TIE) < other
    }
}

/// The chances of winning and of losing. Both are kept, since either may be tiny.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chance {
    pub(super) win: f64,
    pub(super) lose: f64,
}

impl Chance {
    pub(super) const WON: Self = Self::new(1.0, 0.0);
    pub(super) const EVEN: Self = Self::new(0.5, 0.5);

    pub(super) const fn new(win: f64, lose: f64) -> Self {
        Self { win, lose }
    }

    /// The same position as the opponent sees it.
    #[inline]
    pub(super) fn flipped(self) -> Self {
        Self::new(self.lose, self.win)
    }

    /// The chance of winning, which rounding cannot take outside 0 to 1.
    pub(super) fn of_winning(self) -> f64 {
        self.win / (self.win + self.lose)
    }

    /// Whether neither chance differs from `other`'s by more than the fraction `tolerance`.
    pub(super) fn is_near(self, other: Self, tolerance: f64) -> bool {
        let near = |a: f64, b: f64| (a - b).abs() <= tolerance * a.max(b);
        near(self.win, other.win) && near(self.lose, other.lose)
    }
}

impl Value for Chance {
    const ZERO: Self = Self::new(0.0, 0.0);

    #[inline]
    fn plus(self, weight: f64, other: Self) -> Self {
        let Self { win, lose } = other.times(weight);
        Self::new(self.win + win, self.lose + lose)
    }

    #[inline]
    fn times(self, weight: f64) -> Self {
        Self::new(weight * self.win, weight * self.lose)
    }
}

impl Preference for Chance {
    /// Compares the odds, which follow whichever chance is the smaller.
    #[inline]
    fn beats(self, other: Self) -> bool {
        self.win * other.lose > other.win * self.lose * (1.0 + TIE)
    }
}

/// `start` plus each of `values` times its weight.
#[inline(always)]
pub(super) fn weigh<V: Value>(start: V, weights: &[f64], values: &[V]) -> V {
    let sum = |count: usize| {
        // From the far end, because the nearest value is the one most recently worked out.
        let terms = weights[..count].iter().zip(&values[..count]);
        terms.rfold(start, |sum, (&weight, &value)| sum.plus(weight, value))
    };
    // Naming the counts for one six-sided die lets the compiler unroll their loops.
    match weights.len() {
        5 => sum(5),
        6 => sum(6),
        count => sum(count),
    }
}

/// `start` plus the value of each gain times its chance, where `ahead[g]` is the value of gaining `g`.
#[inline(always)]
pub(super) fn weigh_gains<V: Value>(start: V, gains: &Gains, ahead: &[V]) -> V {
    match gains.run_from {
        Some(least) => weigh(start, &gains.chances, &ahead[least..]),
        None => gains
            .iter()
            .rfold(start, |sum, (gain, chance)| sum.plus(chance, ahead[gain])),
    }
}

/// One turn: with chance `change` it changes the player's score, and with chance `bust` not.
#[derive(Clone, Copy)]
pub(super) struct Attempt<V> {
    /// The values after a change, each times its chance.
    pub(super) gain: V,
    pub(super) change: f64,
    pub(super) bust: f64,
}

impl<V: Value> Attempt<V> {
    /// `banked[t]` is the value of stopping at the turn total `t`.
    #[inline]
    pub(super) fn new(ending: Ending, banked: &[V], wiped: V) -> Self {
        let banked = &banked[ending.lowest..];
        Self {
            gain: weigh(wiped.times(ending.wipe), ending.banks, banked),
            change: ending.change,
            bust: ending.bust,
        }
    }
}

/// Two players take turns until a score changes. Returns the values with `a` and with `b` to move.
#[inline]
pub(super) fn standoff<V: Value>(a: Attempt<V>, b: Attempt<V>) -> (V, V) {
    // This is 1 - a.bust * b.bust, without the cancellation.
    let rounds = 1.0 / (a.change + a.bust * b.change);
    (
        a.gain.plus(a.bust, b.gain).times(rounds),
        b.gain.plus(b.bust, a.gain).times(rounds),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_is_a_relative_difference_under_1e_12() {
        for (difference, is_better) in [(0.0, false), (1e-13, false), (1e-11, true)] {
            let (small, larger) = (1e-40, 1e-40 * (1.0 + difference));
            assert_eq!(small.beats(larger), is_better);
            let (worse, better) = (Chance::new(small, 1.0), Chance::new(larger, 1.0));
            assert_eq!(better.beats(worse), is_better);
            assert_eq!(worse.flipped().beats(better.flipped()), is_better);
            assert!(!larger.beats(small) && !worse.beats(better));
        }
        assert!(!0.0.beats(0.0) && !Chance::WON.beats(Chance::WON));
    }

    #[test]
    fn chances_are_near_only_if_the_tiny_one_is_too() {
        let hopeless = |win| Chance::new(win, 1.0);
        assert!(hopeless(1e-40).is_near(hopeless(1.05e-40), 0.1));
        assert!(!hopeless(1e-40).is_near(hopeless(2e-40), 0.1));
    }

    #[test]
    fn rounding_cannot_take_a_chance_past_1() {
        assert_eq!(Chance::new(1.0 + 1e-15, 0.0).of_winning(), 1.0);
    }
}
