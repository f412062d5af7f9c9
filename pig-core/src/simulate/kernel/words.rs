//! ChaCha8, sixteen blocks at a time.
//!
//! These are the words of `rand_chacha`. That makes only four blocks at a time, which would take a
//! quarter of a simulation's time.

use crate::dice::seed::Key;
use crate::instructions::Instructions;

const BLOCKS: usize = 16;
const BLOCK_WORDS: usize = 16;
const PAIRS: usize = BLOCKS * BLOCK_WORDS / 2;

/// "expand 32-byte k"
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

type Block = [u32; BLOCK_WORDS];

/// One stream of words.
#[derive(Clone)]
pub(super) struct Words {
    instructions: Instructions,
    /// What each block starts from, but for its number.
    input: Block,
    blocks_made: u64,
    /// The blocks as little-endian bytes, two words at a time.
    made: [[[u8; 8]; BLOCK_WORDS / 2]; BLOCKS],
    /// The pairs of them that have been taken.
    taken: usize,
}

impl Words {
    pub(super) fn new(key: Key, stream: u64, instructions: Instructions) -> Self {
        let mut input = Block::default();
        input[..4].copy_from_slice(&CONSTANTS);
        for (word, &bytes) in input[4..].iter_mut().zip(key.as_chunks().0) {
            *word = u32::from_le_bytes(bytes);
        }
        [input[14], input[15]] = halves(stream);
        Self {
            instructions,
            input,
            blocks_made: 0,
            made: Default::default(),
            taken: PAIRS,
        }
    }

    /// The next words of 64 bits: at least one, and at most `most`.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize) -> &[[u8; 8]] {
        if self.taken == PAIRS {
            self.make(self.blocks_made);
        }
        let left = &self.made.as_flattened()[self.taken..];
        let words = &left[..most.min(left.len())];
        self.taken += words.len();
        words
    }

    /// The words of 32 bits from `index` on in the stream. There may be a block of them.
    #[inline(always)]
    pub(super) fn get<const N: usize>(&mut self, index: u64) -> [u32; N] {
        let first_made = self.blocks_made.wrapping_sub(BLOCKS as u64);
        let mut offset = index.wrapping_sub(first_made.wrapping_mul(BLOCK_WORDS as u64));
        if offset > (2 * PAIRS - N) as u64 {
            self.make(index / BLOCK_WORDS as u64);
            offset = index % BLOCK_WORDS as u64;
        }
        let (words, _) = self.made.as_flattened().as_flattened().as_chunks();
        let words = &words[offset as usize..][..N];
        std::array::from_fn(|at| u32::from_le_bytes(words[at]))
    }

    /// Makes the blocks from number `first` on.
    #[cold]
    #[inline(never)]
    fn make(&mut self, first: u64) {
        let (input, made) = (self.input, &mut self.made);
        self.instructions.run(
            #[inline(always)]
            || {
                // With a row for each word, the compiler gives each block a place in a vector.
                let mut rows = [[0; BLOCKS]; BLOCK_WORDS];
                for index in 0..BLOCKS {
                    let block = block(input, first + index as u64);
                    for (row, word) in rows.iter_mut().zip(block) {
                        row[index] = word;
                    }
                }
                for (index, block) in made.iter_mut().enumerate() {
                    for (pair, [low, high]) in block.iter_mut().zip(rows.as_chunks().0) {
                        *pair =
                            (u64::from(high[index]) << 32 | u64::from(low[index])).to_le_bytes();
                    }
                }
            },
        );
        (self.blocks_made, self.taken) = (first + BLOCKS as u64, 0);
    }
}

#[inline(always)]
fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

#[inline(always)]
fn block(mut input: Block, number: u64) -> Block {
    [input[12], input[13]] = halves(number);
    let mut block = input;
    // A loop here would stop the compiler from using vectors for the one around it.
    two_rounds(&mut block);
    two_rounds(&mut block);
    two_rounds(&mut block);
    two_rounds(&mut block);
    for (word, first) in block.iter_mut().zip(input) {
        *word = word.wrapping_add(first);
    }
    block
}

#[inline(always)]
fn two_rounds(block: &mut Block) {
    quarter_round(block, [0, 4, 8, 12]);
    quarter_round(block, [1, 5, 9, 13]);
    quarter_round(block, [2, 6, 10, 14]);
    quarter_round(block, [3, 7, 11, 15]);
    quarter_round(block, [0, 5, 10, 15]);
    quarter_round(block, [1, 6, 11, 12]);
    quarter_round(block, [2, 7, 8, 13]);
    quarter_round(block, [3, 4, 9, 14]);
}

#[inline(always)]
fn quarter_round(block: &mut Block, [a, b, c, d]: [usize; 4]) {
    for (sum, term, mixed, bits) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
        block[sum] = block[sum].wrapping_add(block[term]);
        block[mixed] = (block[mixed] ^ block[sum]).rotate_left(bits);
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;
    use crate::dice::seed::{Purpose, generator, key};

    #[test]
    fn the_words_are_those_of_the_crate() {
        let (seed, stream) = (0x0123_4567_89ab_cdef, 0xfedc_ba98_7654_3210);
        for instructions in [
            Instructions::Portable,
            Instructions::Avx2,
            Instructions::Best,
        ] {
            let mut words = Words::new(key(seed, Purpose::Draws), stream, instructions);
            let mut expected = generator(seed, Purpose::Draws, stream);
            for _ in 0..9 {
                for &word in words.take(50) {
                    assert_eq!(u64::from_le_bytes(word), expected.next_u64());
                }
            }
            for index in [0, 255, 256, 7, (1 << 36) - 1, (1 << 36) + 17] {
                expected.set_word_pos(index.into());
                assert_eq!(words.get(index), [expected.next_u32(), expected.next_u32()]);
            }
        }
    }
}
