//! Something for every lane.

use std::ops::{Deref, DerefMut};

use super::LANES;

/// A number for each lane, aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<T = u16>([T; LANES]);

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub(super) fn filled(value: T) -> Self {
        Self([value; LANES])
    }
}

impl<T: Copy + Default> Default for Row<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Deref for Row<T> {
    type Target = [T; LANES];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Row<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// A loop over the lanes for lookups, in a form that the compiler unrolls.
#[inline(always)]
pub(super) fn for_each_lane(mut work: impl FnMut(usize)) {
    for first in (0..LANES).step_by(8) {
        for offset in 0..8 {
            work(first + offset);
            // A vector of lookups is slower than plain loads on many processors. This prevents it.
            std::hint::black_box(());
        }
    }
}

/// Some of the lanes, a bit for each. It yields them in ascending order.
#[derive(Clone, Copy, Default)]
pub(super) struct LaneSet(u128);

impl LaneSet {
    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize) {
        self.0 |= 1 << lane;
    }

    /// Keeps the lanes for which `stays` is true, with no branch on its answer.
    #[inline(always)]
    pub(super) fn retain(&mut self, mut stays: impl FnMut(usize) -> bool) {
        let mut halves = [self.0 as u64, (self.0 >> 64) as u64];
        for (first, half) in [0, 64].into_iter().zip(&mut halves) {
            let mut left = std::mem::take(half);
            while left != 0 {
                let bit = left.trailing_zeros();
                left &= left - 1;
                *half |= u64::from(stays(first + bit as usize)) << bit;
            }
        }
        self.0 = u128::from(halves[1]) << 64 | u128::from(halves[0]);
    }
}

impl From<[bool; LANES]> for LaneSet {
    #[inline(always)]
    fn from(flags: [bool; LANES]) -> Self {
        if !flags.iter().fold(false, |any, flag| any | flag) {
            return Self(0);
        }
        // Multiplying by this moves the low bit of each of eight bytes into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (eights, _) = flags.as_chunks::<8>();
        let mut bytes = [0; LANES / 8];
        for (byte, eight) in bytes.iter_mut().zip(eights) {
            *byte = (u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56) as u8;
        }
        Self(u128::from_le_bytes(bytes))
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}
