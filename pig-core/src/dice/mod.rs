//! Where chance comes from.

mod die;
mod draws;
mod mapping;
mod rows;
pub mod seed;
#[cfg(feature = "serde")]
mod serialize;
mod stream;

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use rand::Rng;
use rand_chacha::ChaCha8Rng;

pub use self::die::Die;
use self::draws::Draws;
pub(crate) use self::draws::{ALL_DRAWS, draws_that_roll};
pub(crate) use self::mapping::{Mapping, next_digit};
pub(crate) use self::rows::RowFinder;
pub(crate) use self::stream::{ScoredRoll, Stream};
use crate::error::in_range;
use crate::{Error, Input, Result, Roll, Rules};

/// A fair generator has fewer than 1 word in 18 rejected, so it never comes near this.
const MAX_REJECTIONS: usize = 64;

/// A supply of faces: from a seed, from a list, or from any generator of words.
///
/// With the `serde` feature, seeded and scripted dice can be saved, and go on with the same rolls.
///
/// # From words to faces
///
/// The mapping is exactly unbiased and will not change. For dice with `s` sides, let `k` be the
/// largest multiple of 4 with `s^k <= 2^56` (20 for six sides), or 1 if there is none.
///
/// 1. Take a 64-bit word `w`. Skip it if `w * s^k mod 2^64 < 2^64 mod s^k`.
/// 2. `k` times over, multiply `w` by `s`. The part above 64 bits, plus one, is the next face, and
///    the low 64 bits are the new `w`.
///
/// Faces left over from a word serve the next roll, turn and game. They are dropped only when a
/// die with another number of sides is rolled. [`seed`] says how a seed gives words.
///
/// An outcome table is rolled as one die with a side for each part of its weights, in lowest terms.
/// The first row takes as many faces as its weight, the second row the next, and so on.
///
/// # Random draws
///
/// A player that rolls only with some chance `p` does so if a draw of 32 bits is below `p * 2^32`.
/// Draws have a stream of their own beside the dice, and a choice that follows `n` rolls of these
/// dice reads draw `n`, counting from 0. So draws move no roll, and a replayed game gets the same ones.
///
/// ```
/// use pig_core::{Dice, Rules};
///
/// let mut dice = Dice::scripted([4, 1]);
/// assert_eq!(dice.roll(&Rules::default())?.faces(), [4]);
/// # Ok::<(), pig_core::Error>(())
/// ```
pub struct Dice {
    source: Source,
    /// `None` until a generator of words is asked to seed them.
    draws: Option<Draws>,
    rolls: u64,
}

enum Source {
    Faces(VecDeque<u32>),
    Words(Digits),
}

enum Generator {
    Seeded(Box<ChaCha8Rng>),
    /// Never locked: the mutex only makes dice `Sync` without asking that of the closure.
    Supplied(Mutex<Box<dyn FnMut() -> u64 + Send>>),
}

/// Words, and what is left of the one being cut into faces.
struct Digits {
    generator: Generator,
    mapping: Mapping,
    word: u64,
    left: u32,
}

impl Dice {
    /// The dice of `seed`: the same on every platform and in every release.
    pub fn seeded(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of the independent streams of `seed`. Each batch of a
    /// [simulation](crate::simulate#which-games-are-played) has its own.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let generator = seed::generator(seed, seed::Purpose::Dice, stream);
        Self {
            draws: Some(Draws::new(seed, stream)),
            ..Self::from_generator(Generator::Seeded(Box::new(generator)))
        }
    }

    /// Dice that show these faces in order, and then run out. Their draws are those of seed 0.
    pub fn scripted(faces: impl IntoIterator<Item = u32>) -> Self {
        Self::new(Source::Faces(faces.into_iter().collect()))
    }

    /// Dice fed by a generator of uniformly random words. The first draw takes one as its seed.
    pub fn from_words(next_word: impl FnMut() -> u64 + Send + 'static) -> Self {
        Self::from_generator(Generator::Supplied(Mutex::new(Box::new(next_word))))
    }

    fn new(source: Source) -> Self {
        Self {
            source,
            draws: None,
            rolls: 0,
        }
    }

    fn from_generator(generator: Generator) -> Self {
        Self::new(Source::Words(Digits {
            generator,
            mapping: Mapping::new(1),
            word: 0,
            left: 0,
        }))
    }

    /// Rolls as many dice as `rules` call for.
    ///
    /// # Errors
    ///
    /// If listed faces run out or are not on these dice, or supplied words are far from random.
    #[inline]
    pub fn roll(&mut self, rules: &Rules) -> Result<Roll> {
        let roll = match &mut self.source {
            Source::Words(digits) if rules.table().is_some() => {
                let row = rules.index_at(digits.next(rules.parts())?) as u32 + 1;
                Roll::try_from_fn(1, || Ok(row))?
            }
            _ => Roll::try_from_fn(rules.dice(), || self.face(rules.sides()))?,
        };
        self.rolls += 1;
        Ok(roll)
    }

    /// Whether a player who rolls with `chance` does so at this choice.
    pub(crate) fn draw(&mut self, chance: f64) -> bool {
        let draws = self.draws.get_or_insert_with(|| match &mut self.source {
            Source::Words(digits) => Draws::new(digits.generator.next_word(), 0),
            Source::Faces(_) => Draws::new(0, 0),
        });
        draws.draw(self.rolls, chance)
    }

    #[inline]
    fn face(&mut self, sides: u32) -> Result<u32> {
        match &mut self.source {
            Source::Words(digits) => Ok(digits.next(sides.into())? as u32 + 1),
            Source::Faces(faces) => {
                let face = faces.pop_front().ok_or(Error::OutOfDice {
                    reason: "every listed face has been used, so list more",
                })?;
                in_range(Input::Faces, "a listed face", face, 1..=sides)
            }
        }
    }
}

impl Generator {
    fn next_word(&mut self) -> u64 {
        match self {
            Self::Seeded(generator) => generator.next_u64(),
            Self::Supplied(next_word) => {
                next_word.get_mut().unwrap_or_else(PoisonError::into_inner)()
            }
        }
    }
}

impl Digits {
    /// A number below `sides`.
    #[inline]
    fn next(&mut self, sides: u64) -> Result<u64> {
        if self.left == 0 || self.mapping.sides() != sides {
            self.refill(sides)?;
        }
        self.left -= 1;
        Ok(next_digit(&mut self.word, sides))
    }

    fn refill(&mut self, sides: u64) -> Result<()> {
        self.left = 0;
        if self.mapping.sides() != sides {
            self.mapping = Mapping::new(sides);
        }
        for _ in 0..MAX_REJECTIONS {
            self.word = self.generator.next_word();
            if self.mapping.accepts(self.word) {
                self.left = self.mapping.faces_per_word();
                return Ok(());
            }
        }
        Err(Error::OutOfDice {
            reason: "the supplied words are not random, and none of them can be used",
        })
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The rolls to come are not for a log to give away.
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
