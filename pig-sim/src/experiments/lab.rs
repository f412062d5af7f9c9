//! The rules and the method of a run, and playing many pairings under them.

use indicatif::ProgressBar;
use pig_core::simulate::{Simulation, compare_players};
use pig_core::text::counted;
use pig_core::{Result, Rules, Strategy, exact};
use rayon::prelude::*;

use super::Figure;
use crate::output::{Document, Setting};

/// Games for each pairing, unless the user says otherwise.
pub const GAMES: u64 = 1_000_000;

/// The step between the seeds of pairings: odd, so none repeats, and too large for the runs of
/// two nearby seeds to share dice.
const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Debug)]
pub struct Lab {
    pub rules: Rules,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Exact,
    Simulated { games: u64, seed: u64 },
}

/// Two strategies that each go first in half the games.
pub struct Pairing<'a> {
    pub a: &'a dyn Strategy,
    pub b: &'a dyn Strategy,
    /// Picks its dice. Pairings with different numbers are independent, as intervals assume.
    pub number: usize,
}

impl Lab {
    /// Refuses at once a goal that is past the limit for exact answers.
    pub fn exact(rules: Rules) -> Result<Self> {
        exact::check_goal(&rules)?;
        let method = Method::Exact;
        Ok(Self { rules, method })
    }

    pub fn simulated(rules: Rules, games: u64, seed: u64) -> Self {
        let method = Method::Simulated { games, seed };
        Self { rules, method }
    }

    pub fn is_exact(&self) -> bool {
        self.method == Method::Exact
    }

    /// How far one pairing moves a progress bar.
    pub fn steps(&self) -> u64 {
        match self.method {
            Method::Exact => 1,
            Method::Simulated { games, .. } => games,
        }
    }

    /// A simulation on all threads, which moves `bar` as it goes.
    pub fn simulation(&self, games: u64, seed: u64, bar: &ProgressBar) -> Result<Simulation> {
        let bar = bar.clone();
        Ok(Simulation::new(&self.rules, games, seed)?
            .with_threads(rayon::current_num_threads())
            .with_progress(move |games| bar.inc(games)))
    }

    /// How often `a` beats `b` in each pairing.
    pub fn play(&self, pairings: &[Pairing<'_>], bar: &ProgressBar) -> Vec<Result<Figure>> {
        // A thread for each pairing wastes least, once there are enough to keep them all busy.
        let threads = rayon::current_num_threads();
        if self.is_exact() || pairings.len() >= 4 * threads {
            let play = |pairing| self.win_rate(pairing, 1, bar);
            pairings.par_iter().map(play).collect()
        } else {
            let play = |pairing| self.win_rate(pairing, threads, bar);
            pairings.iter().map(play).collect()
        }
    }

    fn win_rate(&self, pairing: &Pairing<'_>, threads: usize, bar: &ProgressBar) -> Result<Figure> {
        let (mut a, mut b) = (pairing.a, pairing.b);
        let Method::Simulated { games, seed } = self.method else {
            bar.inc(1);
            return Ok(Figure::exact(exact::duel(a, b, &self.rules)?.win_rate()));
        };
        let seed = seed.wrapping_add(SEED_STEP.wrapping_mul(pairing.number as u64));

        // A sweep may be full of pairings that never finish, and the kernel would play dozens of
        // games to the limit in each. Trying two of the games to come finds that out sooner.
        let trial = Simulation::new(&self.rules, games.min(2), seed)?;
        compare_players(&mut a, &mut b, &trial)?;

        let simulation = self.simulation(games, seed, bar)?.with_threads(threads);
        let comparison = compare_players(&mut a, &mut b, &simulation)?;
        Ok(comparison.win_rate().into())
    }

    pub fn setting(&self) -> Setting {
        let mut setting = Setting::new();
        setting.insert("rules".into(), self.rules.variant().name().into());
        setting.insert("goal".into(), self.rules.goal().into());
        setting.insert("sides".into(), self.rules.sides().into());
        if let Method::Simulated { games, seed } = self.method {
            setting.insert("games".into(), games.into());
            setting.insert("seed".into(), seed.into());
        }
        setting
    }

    /// A document that opens with its question and how it was answered. `each` follows the
    /// number of games.
    pub fn document(&self, question: &str, each: &str) -> Document {
        let mut document = Document::default();
        document.heading(question);
        document.say(match self.method {
            Method::Exact => format!("Rules: {}. Calculated exactly.", self.rules),
            Method::Simulated { games, seed } => format!(
                "Rules: {}. Simulated: {}{each}, seed {seed}. In brackets: 95% intervals.",
                self.rules,
                counted(games, "game"),
            ),
        });
        document
    }
}
