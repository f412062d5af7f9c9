//! Something for every lane.

use std::ops::{Deref, DerefMut};

/// Enough that the work of a stage hides the wait for the one before it.
pub(super) const LANES: usize = 128;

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

/// Calls `work` for each lane whose flag is set. It is quick where few are.
#[inline(always)]
pub(super) fn for_each_set(flags: &Row<bool>, mut work: impl FnMut(usize)) {
    // Otherwise the compiler takes each flag out of the vector that made it.
    let (eights, _) = std::hint::black_box(flags).as_chunks::<8>();
    for (half, eights) in eights.as_chunks::<8>().0.iter().enumerate() {
        let shifted = (0..8).map(|eight| u64::from_le_bytes(eights[eight].map(u8::from)) << eight);
        let mut bits = shifted.fold(0, |bits, more| bits | more);
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            work((64 * half + 8 * (bit % 8) + bit / 8) % LANES);
        }
    }
}
