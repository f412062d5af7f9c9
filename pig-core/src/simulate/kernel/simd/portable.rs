//! Vectors as small arrays, which the compiler maps to whatever every CPU of the target has.

use std::array;

use super::Simd;

const WIDTH: usize = 4;

type Words = [u32; WIDTH];

#[derive(Clone, Copy)]
pub(super) struct Portable;

macro_rules! each_lane {
    ($($name:ident: |$a:ident, $b:ident| $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, a: Words, b: Words) -> Words {
            array::from_fn(|lane| {
                let ($a, $b) = (a[lane], b[lane]);
                $value
            })
        }
    )*};
}

impl Simd for Portable {
    const WIDTH: usize = WIDTH;
    type Words = Words;
    type Mask = Words;

    #[inline(always)]
    fn splat(self, value: u32) -> Words {
        [value; WIDTH]
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Words {
        array::from_fn(|lane| from[lane])
    }

    #[inline(always)]
    fn store(self, words: Words, to: &mut [u32]) {
        to[..WIDTH].copy_from_slice(&words);
    }

    #[inline(always)]
    fn gather(self, table: &[u32], indices: Words) -> Words {
        array::from_fn(|lane| table[(indices[lane] as usize).min(table.len() - 1)])
    }

    each_lane! {
        add: |a, b| a.wrapping_add(b);
        sub: |a, b| a.wrapping_sub(b);
        and: |a, b| a & b;
        min: |a, b| a.min(b);
        shl: |a, b| a.wrapping_shl(b);
        shr: |a, b| a.wrapping_shr(b);
        eq: |a, b| u32::from(a == b).wrapping_neg();
        gt: |a, b| u32::from(a.cast_signed() > b.cast_signed()).wrapping_neg();
        both: |a, b| a & b;
        either: |a, b| a | b;
    }

    #[inline(always)]
    fn select(self, mask: Words, yes: Words, no: Words) -> Words {
        array::from_fn(|lane| yes[lane] & mask[lane] | no[lane] & !mask[lane])
    }
}
