//! The unbiased mapping from words to faces, which [`Dice`](super::Dice) documents.
//!
//! It is the batched form of Lemire's multiply-and-reject method: the faces of a word are the
//! digits of one uniform number below `sides^k`.

use crate::Rules;

/// Leaves 8 bits of each word spare, so that rejection is rare.
const MAX_OUTCOMES: u64 = 1 << 56;

/// The kernel looks faces up in groups of up to this many.
const GROUP: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mapping {
    sides: u64,
    faces_per_word: u32,
    outcomes: u64,
    rejected_below: u64,
}

impl Mapping {
    pub(crate) fn new(sides: u64) -> Self {
        let fitting = MAX_OUTCOMES.checked_ilog(sides).unwrap_or(0);
        let faces_per_word = (fitting - fitting % GROUP).max(1);
        let outcomes = sides.pow(faces_per_word);
        Self {
            sides,
            faces_per_word,
            outcomes,
            rejected_below: outcomes.wrapping_neg() % outcomes,
        }
    }

    /// An outcome table is one die with a side for each part of its weights.
    pub(crate) fn for_rules(rules: &Rules) -> Self {
        Self::new(match rules.table() {
            Some(_) => rules.parts(),
            None => rules.sides().into(),
        })
    }

    #[inline]
    pub(crate) fn sides(&self) -> u64 {
        self.sides
    }

    #[inline]
    pub(crate) fn faces_per_word(&self) -> u32 {
        self.faces_per_word
    }

    #[inline]
    pub(crate) fn accepts(&self, word: u64) -> bool {
        self.accepts_rest(word.wrapping_mul(self.outcomes))
    }

    /// The same test, on what is left of a word once all its digits are taken.
    #[inline]
    pub(crate) fn accepts_rest(&self, rest: u64) -> bool {
        rest >= self.rejected_below
    }
}

/// Takes the leading digit in `base` off `word`, read as a fraction of 2^64.
#[inline]
pub(crate) fn next_digit(word: &mut u64, base: u64) -> u64 {
    let product = u128::from(*word) * u128::from(base);
    *word = product as u64;
    (product >> 64) as u64
}
