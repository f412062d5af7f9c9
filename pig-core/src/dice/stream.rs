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

/// A roll with its outcome, in 16 bytes.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(crate) struct Fall {
    /// The second is 0 with one die.
    faces: [u32; 2],
    /// Twice the points, plus one for a wipe or a forced roll.
    outcome: u32,
}

impl Fall {
    /// In the order of [`Rules::outcomes`]. One that never falls is given as a bust.
    fn all(rules: &Rules) -> Vec<Self> {
        let fall = |(index, outcome): (u32, &Option<Outcome>)| {
            let roll = Roll::nth(index, rules.dice(), rules.sides());
            let outcome = match outcome.unwrap_or(Outcome::Bust) {
                Outcome::Bust => 0,
                Outcome::Wipe => 1,
                Outcome::Gain(points) => 2 * points,
                Outcome::Again(points) => 2 * points + 1,
            };
            let faces = [0, 1].map(|die| roll.faces().get(die).copied().unwrap_or(0));
            Self { faces, outcome }
        };
        (0..).zip(rules.outcomes()).map(fall).collect()
    }

    #[inline(always)]
    pub(crate) fn roll(self, dice: u32) -> Roll {
        Roll::padded([self.faces[0], self.faces[1]], dice)
    }

    /// 0 if the turn is lost.
    #[inline(always)]
    pub(crate) fn points(&self) -> u32 {
        self.outcome / 2
    }

    #[inline(always)]
    pub(crate) fn is_wipe(&self) -> bool {
        self.outcome == 1
    }

    /// Whether a roll that scores must be rolled on.
    #[inline(always)]
    pub(crate) fn is_forced(&self) -> bool {
        self.outcome % 2 == 1
    }
}

/// The rolls and draws of [`Dice::stream`](super::Dice::stream), for one set of rules. Knowing
/// those, it cannot fail and has nothing to check.
pub(crate) struct Stream<'a> {
    rules: &'a Rules,
    falls: Vec<Fall>,
    /// Every two rolls in a row, which halves the lookups. It is empty where they would be many.
    pairs: Vec<[Fall; 2]>,
    /// For an outcome table. With dice, each part is a roll of its own.
    rows: Option<RowFinder>,
    mapping: Mapping,
    rolls_per_word: usize,
    seed: u64,
    generator: ChaCha8Rng,
    draws: Draws,
    /// The rolls to come.
    ahead: Vec<Fall>,
    /// How many rolls have been taken from `ahead`, and how many came before it.
    taken: usize,
    earlier: u64,
}

impl<'a> Stream<'a> {
    /// Stream 0 of `seed`.
    pub(crate) fn new(rules: &'a Rules, seed: u64) -> Self {
        let (mapping, falls) = (Mapping::for_rules(rules), Fall::all(rules));
        let firsts = falls.iter().filter(|_| falls.len() <= MAX_PAIRED);
        let pairs = firsts.flat_map(|&first| falls.iter().map(move |&second| [first, second]));
        Self {
            rules,
            pairs: pairs.collect(),
            falls,
            rows: rules.table().map(|_| RowFinder::new(rules)),
            mapping,
            rolls_per_word: (mapping.faces_per_word() / rules.dice()) as usize,
            seed,
            generator: generator(seed, Purpose::Dice, 0),
            draws: Draws::new(seed, 0),
            ahead: Vec::new(),
            taken: 0,
            earlier: 0,
        }
    }

    /// Goes to the beginning of `stream`.
    pub(crate) fn switch_to(&mut self, stream: u64) {
        self.generator = generator(self.seed, Purpose::Dice, stream);
        self.draws = Draws::new(self.seed, stream);
        self.ahead.clear();
        (self.taken, self.earlier) = (0, 0);
    }

    #[inline(always)]
    pub(crate) fn rules(&self) -> &'a Rules {
        self.rules
    }

    #[inline(always)]
    pub(crate) fn roll(&mut self) -> Fall {
        while self.taken >= self.ahead.len() {
            self.roll_ahead();
        }
        self.taken += 1;
        self.ahead[self.taken - 1]
    }

    /// Whether a player who rolls with `chance` does so at this choice.
    pub(crate) fn draw(&mut self, chance: f64) -> bool {
        self.draws.draw(self.earlier + self.taken as u64, chance)
    }

    #[cold]
    fn roll_ahead(&mut self) {
        self.earlier += std::mem::take(&mut self.taken) as u64;
        let mut words = [0; WORDS];
        self.generator.fill(&mut words);
        let (rolls, parts) = (self.rolls_per_word, self.rules.parts());
        self.ahead.resize(WORDS * rolls, Fall::default());
        let (falls, pairs) = (&self.falls[..], &self.pairs[..]);
        let words = words.into_iter().filter(|&word| self.mapping.accepts(word));
        let mut length = 0;
        for (mut word, ahead) in words.zip(self.ahead.chunks_exact_mut(rolls)) {
            let mut digit = |base| next_digit(&mut word, base);
            match &self.rows {
                Some(rows) => ahead.fill_with(|| falls[rows.row(digit(parts))]),
                None if pairs.is_empty() => ahead.fill_with(|| falls[digit(parts) as usize]),
                None => (ahead.as_chunks_mut().0)
                    .fill_with(|| pairs[digit(pairs.len() as u64) as usize]),
            }
            length += rolls;
        }
        self.ahead.truncate(length);
    }
}
