//! The dice of a simulation, rolled ahead.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::draws::Draws;
use super::mapping::{Mapping, next_digit};
use super::rows::RowFinder;
use super::seed::{Purpose, generator};
use crate::{Outcome, Roll, Rules};

/// The words that are taken at a time.
const WORDS: usize = 16;

/// A roll with its outcome, in 16 bytes.
#[derive(Clone)]
pub(crate) struct Fall {
    pub(crate) roll: Roll,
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
            Self { roll, outcome }
        };
        (0..).zip(rules.outcomes()).map(fall).collect()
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
    /// For an outcome table. With dice, each part is a roll of its own.
    rows: Option<RowFinder>,
    mapping: Mapping,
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
        Self {
            rules,
            falls: Fall::all(rules),
            rows: rules.table().map(|_| RowFinder::new(rules)),
            mapping: Mapping::for_rules(rules),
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
    pub(crate) fn roll(&mut self) -> &Fall {
        while self.taken >= self.ahead.len() {
            self.roll_ahead();
        }
        self.taken += 1;
        &self.ahead[self.taken - 1]
    }

    /// Whether a player who rolls with `chance` does so at this choice.
    pub(crate) fn draw(&mut self, chance: f64) -> bool {
        self.draws.draw(self.earlier + self.taken as u64, chance)
    }

    #[cold]
    fn roll_ahead(&mut self) {
        self.earlier += std::mem::take(&mut self.taken) as u64;
        self.ahead.clear();
        let (rules, falls, parts) = (self.rules, &self.falls[..], self.rules.parts());
        let rolls = 0..self.mapping.faces_per_word() / rules.dice();
        let mut words = [0; WORDS];
        self.generator.fill(&mut words);
        for mut word in words.into_iter().filter(|&word| self.mapping.accepts(word)) {
            let parts = rolls.clone().map(move |_| next_digit(&mut word, parts));
            match &self.rows {
                Some(rows) => self
                    .ahead
                    .extend(parts.map(|part| falls[rows.row(part)].clone())),
                None => self
                    .ahead
                    .extend(parts.map(|part| falls[part as usize].clone())),
            }
        }
    }
}
