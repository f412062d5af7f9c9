//! The chance behind randomised players, which [`Dice`](super::Dice) documents.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::seed::{Purpose, generator};

/// A draw is a number below this.
pub(crate) const ALL_DRAWS: u64 = 1 << 32;

/// Seeking makes this many draws afresh, so a shorter way is quicker to walk.
const BLOCK: u64 = 64;

/// One stream of draws, read at any place.
pub(crate) struct Draws {
    pub(super) seed: u64,
    pub(super) stream: u64,
    /// Made when first needed, since most games have no randomised player.
    generator: Option<Box<ChaCha8Rng>>,
    next: u64,
}

impl Draws {
    pub(super) fn new(seed: u64, stream: u64) -> Self {
        Self {
            seed,
            stream,
            generator: None,
            next: 0,
        }
    }

    /// Whether a player who rolls with `chance` does so, at the choice that follows `rolls` rolls.
    pub(crate) fn draw(&mut self, rolls: u64, chance: f64) -> bool {
        u64::from(self.get(rolls)) < draws_that_roll(chance)
    }

    fn get(&mut self, index: u64) -> u32 {
        let fresh = || Box::new(generator(self.seed, Purpose::Draws, self.stream));
        let generator = self.generator.get_or_insert_with(fresh);
        match index.checked_sub(self.next) {
            Some(skipped @ ..BLOCK) => (0..skipped).for_each(|_| _ = generator.next_u32()),
            _ => generator.set_word_pos(index.into()),
        }
        self.next = index + 1;
        generator.next_u32()
    }
}

/// How many draws, from 0 up, have a player roll who does so with `chance`.
#[inline]
pub(crate) fn draws_that_roll(chance: f64) -> u64 {
    (chance * ALL_DRAWS as f64).ceil() as u64
}
