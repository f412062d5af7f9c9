//! AVX2 and AVX-512. This is the only `unsafe` in the workspace.
//!
//! An intrinsic is sound if the CPU has it and any memory that it touches is in bounds. The first
//! holds because [`Avx2`] and [`Avx512`] can only be had from `detect`. The second is checked at
//! each load, store and gather.

#![expect(unsafe_code, reason = "instructions chosen at run time")]

use std::arch::is_x86_feature_detected;
use std::arch::x86_64::*;

use super::{Simd, Task};

macro_rules! instruction_set {
    ($name:ident, $feature:tt) => {
        #[derive(Clone, Copy, Debug)]
        pub(in super::super) struct $name(());

        impl $name {
            pub(super) fn detect() -> Option<Self> {
                is_x86_feature_detected!($feature).then_some(Self(()))
            }

            pub(super) fn run(self, task: impl Task) {
                #[target_feature(enable = $feature)]
                fn with_instructions(simd: $name, task: impl Task) {
                    task.run(simd);
                }
                // SAFETY: `self` proves that the CPU has the feature.
                unsafe { with_instructions(self, task) }
            }
        }
    };
}

instruction_set!(Avx2, "avx2");
instruction_set!(Avx512, "avx512f");

/// Defines operations that touch no memory.
macro_rules! in_registers {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty = $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $kind),*) -> $result {
            // SAFETY: `self` proves that the CPU has the instruction.
            unsafe { $value }
        }
    )*};
}

/// The highest index that a gather, whose offsets are signed, may use in `table`.
#[inline(always)]
fn last_index(table: &[u32]) -> u32 {
    assert!(!table.is_empty());
    (table.len() - 1).min(i32::MAX as usize) as u32
}

impl Simd for Avx2 {
    const WIDTH: usize = 8;
    type Words = __m256i;
    type Mask = __m256i;

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m256i {
        // SAFETY: the slice is as long as the vector, and this load needs no alignment.
        unsafe { _mm256_loadu_si256(from[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, words: __m256i, to: &mut [u32]) {
        // SAFETY: the slice is as long as the vector, and this store needs no alignment.
        unsafe { _mm256_storeu_si256(to[..Self::WIDTH].as_mut_ptr().cast(), words) }
    }

    #[inline(always)]
    fn gather(self, table: &[u32], indices: __m256i) -> __m256i {
        // Eight plain loads beat the gather instruction wherever microcode has slowed it down.
        let mut lanes = [0; Self::WIDTH];
        self.store(self.min(indices, self.splat(last_index(table))), &mut lanes);
        for lane in &mut lanes {
            // SAFETY: every index was just brought within the table.
            *lane = unsafe { *table.get_unchecked(*lane as usize) };
        }
        self.load(&lanes)
    }

    in_registers! {
        fn splat(value: u32) -> __m256i = _mm256_set1_epi32(value.cast_signed());
        fn add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi32(a, b);
        fn sub(a: __m256i, b: __m256i) -> __m256i = _mm256_sub_epi32(a, b);
        fn and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epu32(a, b);
        fn shl(a: __m256i, bits: __m256i) -> __m256i = _mm256_sllv_epi32(a, bits);
        fn shr(a: __m256i, bits: __m256i) -> __m256i = _mm256_srlv_epi32(a, bits);
        fn eq(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi32(a, b);
        fn gt(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpgt_epi32(a, b);
        fn both(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn either(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        fn select(mask: __m256i, yes: __m256i, no: __m256i) -> __m256i =
            _mm256_blendv_epi8(no, yes, mask);
    }
}

impl Simd for Avx512 {
    const WIDTH: usize = 16;
    type Words = __m512i;
    type Mask = __mmask16;

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m512i {
        // SAFETY: the slice is as long as the vector, and this load needs no alignment.
        unsafe { _mm512_loadu_si512(from[..Self::WIDTH].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, words: __m512i, to: &mut [u32]) {
        // SAFETY: the slice is as long as the vector, and this store needs no alignment.
        unsafe { _mm512_storeu_si512(to[..Self::WIDTH].as_mut_ptr().cast(), words) }
    }

    #[inline(always)]
    fn gather(self, table: &[u32], indices: __m512i) -> __m512i {
        let indices = self.min(indices, self.splat(last_index(table)));
        // SAFETY: every index was just brought within the table.
        unsafe { _mm512_i32gather_epi32::<4>(indices, table.as_ptr().cast()) }
    }

    in_registers! {
        fn splat(value: u32) -> __m512i = _mm512_set1_epi32(value.cast_signed());
        fn add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi32(a, b);
        fn sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi32(a, b);
        fn and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        fn min(a: __m512i, b: __m512i) -> __m512i = _mm512_min_epu32(a, b);
        fn shl(a: __m512i, bits: __m512i) -> __m512i = _mm512_sllv_epi32(a, bits);
        fn shr(a: __m512i, bits: __m512i) -> __m512i = _mm512_srlv_epi32(a, bits);
        fn eq(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmpeq_epi32_mask(a, b);
        fn gt(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmpgt_epi32_mask(a, b);
        fn both(a: __mmask16, b: __mmask16) -> __mmask16 = _mm512_kand(a, b);
        fn either(a: __mmask16, b: __mmask16) -> __mmask16 = _mm512_kor(a, b);
        fn select(mask: __mmask16, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi32(mask, no, yes);
    }
}
