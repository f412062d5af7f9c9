//! ChaCha8, sixteen blocks at a time.
//!
//! These are the words of `rand_chacha`. That makes four blocks at a time, and only on x86 with
//! vectors, which would leave it a quarter of a simulation's time or more.

use super::Instructions;
use crate::dice::seed::Key;

const BLOCKS: usize = 16;
const BLOCK_WORDS: usize = 16;
const BYTES: usize = BLOCKS * size_of::<Block>();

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
    /// In bytes.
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
            taken: BYTES,
        }
    }

    /// The next numbers of `N` bytes: at least one, and at most `most`. A stream has only one `N`.
    #[inline(always)]
    pub(super) fn take<const N: usize>(&mut self, most: usize) -> &[[u8; N]] {
        if self.taken == BYTES {
            self.make();
        }
        let (left, _) = self.made.as_flattened().as_flattened()[self.taken..].as_chunks();
        let numbers = &left[..most.min(left.len())];
        self.taken += size_of_val(numbers);
        numbers
    }

    pub(super) fn fill<const N: usize>(&mut self, mut room: &mut [[u8; N]]) {
        while !room.is_empty() {
            let (numbers, filled);
            numbers = self.take(room.len());
            (filled, room) = room.split_at_mut(numbers.len());
            filled.copy_from_slice(numbers);
        }
    }

    #[inline(never)]
    fn make(&mut self) {
        let (input, first, made) = (self.input, self.blocks_made, &mut self.made);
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
            let mut words = Words::new(key(seed, Purpose::Lots), stream, instructions);
            let mut expected = generator(seed, Purpose::Lots, stream);
            // The block's number carries into its high half on the way.
            words.blocks_made = u64::from(u32::MAX) - 20;
            expected.set_word_pos(u128::from(words.blocks_made) * BLOCK_WORDS as u128);
            let mut made = [[0; 8]; 300];
            words.fill(&mut made);
            assert_eq!(
                made.map(u64::from_le_bytes),
                made.map(|_| expected.next_u64())
            );
        }
    }
}
