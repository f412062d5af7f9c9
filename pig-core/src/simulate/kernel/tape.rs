//! Turns random words into the outcomes of rolls, several at a lookup.

use rand::{Rng, RngExt};
use rand_chacha::ChaCha8Rng;

use super::lanes::Row;
use crate::dice::{Mapping, next_digit};
use crate::{Outcome, Rules};

/// An outcome is a byte: one of these, or the points gained.
pub(super) const BUST: u32 = 0;
pub(super) const WIPE: u32 = 255;

/// The words that each lane takes in a round. More would waste rolls at the end of each batch.
const WORDS: usize = 16;

/// The most groups of four faces for which the lookup stays in the nearest cache.
const MOST_GROUPS: u32 = 4096;

/// The rolls of one round. Each entry packs one lane's next few, the first in the low byte.
pub(super) struct Tape {
    pub(super) rows: Vec<Row>,
    pub(super) rolls_per_row: usize,
}

impl Tape {
    pub(super) fn rolls(&self) -> usize {
        self.rows.len() * self.rolls_per_row
    }
}

/// Cuts words into faces just as [`Dice`](crate::Dice) does, but a group at a time.
pub(super) struct Cutter {
    mapping: Mapping,
    /// The packed outcomes of each group of faces, read as the digits of a number.
    groups: Vec<u32>,
    groups_per_word: usize,
    rolls_per_group: usize,
}

impl Cutter {
    /// `None` if some gain does not fit in a byte.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let byte = |outcome| match outcome {
            Outcome::Bust => Some(BUST),
            Outcome::Wipe => Some(WIPE),
            Outcome::Gain(gain) => Some(gain.min(rules.goal())).filter(|&gain| gain < WIPE),
            Outcome::Again(_) => None,
        };
        if rules.table().is_some() {
            return None;
        }
        let rolls: Vec<u32> = rules
            .outcomes()
            .iter()
            .map(|&outcome| byte(outcome?))
            .collect::<Option<_>>()?;

        let faces = if rules.sides().pow(4) <= MOST_GROUPS {
            4
        } else {
            2
        };
        let rolls_per_group = (faces / rules.dice()) as usize;
        let mut groups = vec![0];
        for place in 0..rolls_per_group {
            let extend = |&group: &u32| rolls.iter().map(move |roll| group | roll << (8 * place));
            groups = groups.iter().flat_map(extend).collect();
        }
        let mapping = Mapping::new(rules.sides().into());
        Some(Self {
            groups_per_word: (mapping.faces_per_word() / faces) as usize,
            mapping,
            groups,
            rolls_per_group,
        })
    }

    pub(super) fn blank_tape(&self) -> Tape {
        Tape {
            rows: vec![Row::default(); WORDS * self.groups_per_word],
            rolls_per_row: self.rolls_per_group,
        }
    }

    /// Fills one lane of `tape`.
    #[inline]
    pub(super) fn cut(&self, generator: &mut ChaCha8Rng, tape: &mut Tape, lane: usize) {
        let mut words = [0; WORDS];
        generator.fill(&mut words);
        while let Some(rejected) = words.iter().position(|&w| !self.mapping.accepts(w)) {
            words[rejected..].rotate_left(1);
            words[WORDS - 1] = generator.next_u64();
        }
        // Naming the count for six sides lets the compiler unroll its loop.
        match self.groups_per_word {
            5 => self.write(words, 5, tape, lane),
            groups => self.write(words, groups, tape, lane),
        }
    }

    #[inline(always)]
    fn write(&self, words: [u64; WORDS], groups_per_word: usize, tape: &mut Tape, lane: usize) {
        let groups = &self.groups[..];
        for (rows, mut word) in tape.rows.chunks_exact_mut(groups_per_word).zip(words) {
            for row in rows {
                row.0[lane] = groups[next_digit(&mut word, groups.len() as u64) as usize];
            }
        }
    }
}
