//! The dice of a simulation, rolled ahead.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::draws::Draws;
use super::mapping::{Mapping, next_digit};
use super::rows::RowFinder;
use super::seed::{Purpose, generator};
use crate::{Outcome, Roll, Rules};

/// The words that are taken at a time.
const WORDS: usize = 32;

/// With no more possible rolls than this, their pairs fit a near cache. A word then has an even number.
const MAX_PAIRED: usize = 12;

/// A roll with its outcome, in 8 bytes.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct ScoredRoll {
    /// The second is 0 with one die.
    faces: [u16; 2],
    /// The points, negated if the roll must be rolled on. A bust is 0, and a wipe is the least
    /// number. So one comparison tells the usual roll from all the others.
    outcome: i32,
}

impl ScoredRoll {
    /// In the order of [`Rules::outcomes`]. One that cannot happen is given as a bust.
    fn all(rules: &Rules) -> Vec<Self> {
        let scored = |(index, outcome): (u32, &Option<Outcome>)| {
            let roll = Roll::nth(index, rules.dice(), rules.sides());
            let outcome = match outcome.unwrap_or(Outcome::Bust) {
                Outcome::Bust => 0,
                Outcome::Wipe => i32::MIN,
                Outcome::Gain(points) => points as i32,
                Outcome::Again(points) => -(points as i32),
            };
            let faces = [0, 1].map(|die| roll.faces().get(die).map_or(0, |&face| face as u16));
            Self { faces, outcome }
        };
        (0..).zip(rules.outcomes()).map(scored).collect()
    }

    #[inline(always)]
    pub(crate) fn roll(self, dice: u32) -> Roll {
        Roll::padded([self.faces[0].into(), self.faces[1].into()], dice)
    }

    /// The points of an [`Outcome::Gain`], and 0 for any other outcome. It takes no branch.
    #[inline(always)]
    pub(crate) fn gain(self) -> u32 {
        self.outcome.max(0) as u32
    }

    #[inline(always)]
    pub(crate) fn is_wipe(self) -> bool {
        self.outcome == i32::MIN
    }

    #[inline(always)]
    pub(crate) fn outcome(self) -> Outcome {
        match self.outcome {
            points @ 1.. => Outcome::Gain(points as u32),
            0 => Outcome::Bust,
            other => {
                std::hint::cold_path();
                other
                    .checked_neg()
                    .map_or(Outcome::Wipe, |points| Outcome::Again(points as u32))
            }
        }
    }
}

/// The rolls and draws of [`Dice::stream`](super::Dice::stream), for one set of rules. Knowing
/// those, it cannot fail and has nothing to check.
pub(crate) struct Stream {
    /// The latest rolls, and from index `taken` those to come.
    pub(crate) rolls: Vec<ScoredRoll>,
    pub(crate) taken: usize,
    /// How many rolls came before `rolls`.
    pub(crate) dropped: u64,
    pub(crate) draws: Draws,
    /// The dice in a roll.
    pub(crate) count: u32,
    /// The most rolls that a turn can have.
    longest_turn: usize,
    possible: Vec<ScoredRoll>,
    /// Every two rolls in a row, which halves the lookups. It is empty where they would be many.
    pairs: Vec<[ScoredRoll; 2]>,
    /// For an outcome table. With dice, each part is a roll of its own.
    rows: Option<RowFinder>,
    parts: u64,
    mapping: Mapping,
    rolls_per_word: usize,
    seed: u64,
    generator: ChaCha8Rng,
}

impl Stream {
    /// Stream 0 of `seed`.
    pub(crate) fn new(rules: &Rules, seed: u64) -> Self {
        let (mapping, possible) = (Mapping::for_rules(rules), ScoredRoll::all(rules));
        let firsts = possible
            .iter()
            .filter(|_| possible.len() <= MAX_PAIRED && rules.table().is_none());
        let pairs = firsts.flat_map(|&first| possible.iter().map(move |&second| [first, second]));
        let gains = possible.iter().filter_map(|roll| roll.outcome().points());
        let least_gain = gains.min().unwrap_or(1);
        Self {
            rolls: Vec::new(),
            taken: 0,
            dropped: 0,
            draws: Draws::new(seed, 0),
            count: rules.dice(),
            longest_turn: rules.goal().div_ceil(least_gain) as usize,
            pairs: pairs.collect(),
            possible,
            rows: rules.table().map(|_| RowFinder::new(rules)),
            parts: rules.parts(),
            mapping,
            rolls_per_word: (mapping.faces_per_word() / rules.dice()) as usize,
            seed,
            generator: generator(seed, Purpose::Dice, 0),
        }
    }

    /// Goes to the beginning of `stream`.
    pub(crate) fn switch_to(&mut self, stream: u64) {
        self.generator = generator(self.seed, Purpose::Dice, stream);
        self.draws = Draws::new(self.seed, stream);
        self.rolls.clear();
        (self.taken, self.dropped) = (0, 0);
    }

    /// The next roll, for a caller that never looks back at earlier ones.
    #[inline(always)]
    pub(crate) fn roll(&mut self) -> ScoredRoll {
        if self.taken >= self.rolls.len() {
            self.roll_ahead(self.taken);
        }
        self.taken += 1;
        self.rolls[self.taken - 1]
    }

    /// Whether a turn could use up the rolls to come.
    #[inline(always)]
    pub(crate) fn is_low(&self) -> bool {
        self.rolls.len() < self.taken + self.longest_turn
    }

    /// Forgets the first `dropped` rolls, so that each index falls by that many, and makes more.
    #[cold]
    pub(crate) fn roll_ahead(&mut self, dropped: usize) {
        self.rolls.copy_within(dropped.., 0);
        let mut length = self.rolls.len() - dropped;
        self.dropped += dropped as u64;
        self.taken -= dropped;
        // Twice what is needed, so that moving the unused rolls costs little.
        while length < self.taken + 2 * self.longest_turn {
            length = self.fill_from(length);
        }
        self.rolls.truncate(length);
    }

    /// Writes the rolls of some more words from index `length` on, and returns where they end.
    fn fill_from(&mut self, mut length: usize) -> usize {
        let mut words = [0; WORDS];
        self.generator.fill(&mut words);
        let (per_word, parts) = (self.rolls_per_word, self.parts);
        self.rolls
            .resize(length + WORDS * per_word, ScoredRoll::default());
        let (possible, pairs) = (&self.possible[..], &self.pairs[..]);
        let words = words.into_iter().filter(|&word| self.mapping.accepts(word));
        for (mut word, rolls) in words.zip(self.rolls[length..].chunks_exact_mut(per_word)) {
            if pairs.is_empty() {
                for roll in rolls {
                    let part = next_digit(&mut word, parts);
                    *roll = possible[self
                        .rows
                        .as_ref()
                        .map_or(part as usize, |rows| rows.row(part))];
                }
            } else {
                for pair in rolls.as_chunks_mut().0 {
                    *pair = pairs[next_digit(&mut word, pairs.len() as u64) as usize];
                }
            }
            length += per_word;
        }
        length
    }
}
