//! Several numbers side by side, which the compiler turns into vector instructions.

use std::array;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Sub};

use super::value::Value;

/// Enough to spread the cost of finding a turn's ending, and few enough to stay in registers.
pub(crate) const LANES: usize = 8;

/// One number for each of `N` calculations that take the same steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lanes<const N: usize>(pub(super) [f64; N]);

impl<const N: usize> Lanes<N> {
    pub(super) const ONE: Self = Self([1.0; N]);

    #[inline(always)]
    pub(super) fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),*) => {$(
        impl<const N: usize> $operator for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f64::$method)
            }
        }
    )*};
}

lane_by_lane!(Add::add, Sub::sub, Mul::mul, Div::div);

impl<const N: usize> From<f64> for Lanes<N> {
    #[inline(always)]
    fn from(number: f64) -> Self {
        Self([number; N])
    }
}

impl<const N: usize> Sum for Lanes<N> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Self::add)
    }
}

impl<const N: usize> Value for Lanes<N> {
    const ZERO: Self = Self([0.0; N]);

    #[inline]
    fn plus(self, weight: f64, other: Self) -> Self {
        self + other.times(weight)
    }

    #[inline]
    fn times(self, weight: f64) -> Self {
        self * weight.into()
    }
}

/// A list of [`Lanes`] that begins on a cache line, so that no vector straddles two.
pub(super) struct Aligned<const N: usize>(Vec<f64>);

impl<const N: usize> Aligned<N> {
    const SPARE: usize = 64 / size_of::<f64>();

    pub(super) fn zeros(length: usize) -> Self {
        Self(vec![0.0; length * N + Self::SPARE])
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self) -> &mut [[f64; N]] {
        let (start, length) = (
            self.0.as_ptr().align_offset(64) % Self::SPARE,
            self.0.len() - Self::SPARE,
        );
        self.0[start..][..length].as_chunks_mut().0
    }
}
