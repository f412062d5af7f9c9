//! Fresh seeds, and everything that follows from one.
//!
//! Words come from ChaCha8 with a 64-bit stream number. The key is the seed and then a purpose,
//! each as 8 little-endian bytes, and then 16 zero bytes. The purposes are 0 for dice, 1 for
//! seating, 2 for rematches, 3 for measuring again, 4 for draws and 5 for players' own generators, so
//! none of them shifts another. This will not change.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::SysRng;
use rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

use super::mapping::{Mapping, next_digit};

/// Seeds that follow from another stay below 2^53, so that any JSON reader keeps them whole.
const SPARE_BITS: u32 = 64 - 53;

/// A spreadsheet keeps 15 digits.
const FRESH_BELOW: u64 = 10_u64.pow(15);

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice = 0,
    Seating = 1,
    Rematch = 2,
    Remeasure = 3,
    Draws = 4,
    OwnGenerator = 5,
}

pub(crate) type Key = [u8; 32];

pub(crate) fn key(seed: u64, purpose: Purpose) -> Key {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&(purpose as u64).to_le_bytes());
    key
}

pub(crate) fn generator(seed: u64, purpose: Purpose, stream: u64) -> ChaCha8Rng {
    let mut generator = ChaCha8Rng::from_seed(key(seed, purpose));
    generator.set_stream(stream);
    generator
}

/// The seed for the generator of a live player in `seat`: the top 31 bits of that stream's first
/// word, which any language's whole numbers hold.
pub(crate) fn own_generator(seed: u64, seat: usize) -> u64 {
    generator(seed, Purpose::OwnGenerator, seat as u64).next_u64() >> (64 - 31)
}

/// An unpredictable seed below 10^15, so that a spreadsheet keeps it whole.
pub fn fresh() -> u64 {
    let word = SysRng
        .try_next_u64()
        .unwrap_or_else(|_| RandomState::new().hash_one(()));
    word % FRESH_BELOW
}

/// The seat that starts, from 0, when `seed` decides: the roll of a die with a side for each.
pub fn first_seat(seed: u64, players: usize) -> usize {
    let mapping = Mapping::new(players.max(1) as u64);
    let mut generator = generator(seed, Purpose::Seating, 0);
    loop {
        let mut word = generator.next_u64();
        if mapping.accepts(word) {
            return next_digit(&mut word, mapping.sides()) as usize;
        }
    }
}

/// The seed of the game after the one played with `seed`: the top 53 bits of the first word.
pub(crate) fn rematch(seed: u64) -> u64 {
    generator(seed, Purpose::Rematch, 0).next_u64() >> SPARE_BITS
}

/// A seed for measuring again, on fresh games, what was selected with `seed`.
pub(crate) fn remeasure(seed: u64) -> u64 {
    generator(seed, Purpose::Remeasure, 0).next_u64() >> SPARE_BITS
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_seeds_that_follow_from_one_never_change() {
        assert_eq!(super::rematch(42), 4488873124068108);
        assert_eq!(super::remeasure(42), 4871076068334274);
    }
}
