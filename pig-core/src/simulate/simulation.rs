//! What to simulate, and with what means.

use std::fmt;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::in_range;
use crate::instructions::Instructions;
use crate::threads::processors;
use crate::{Error, Input, Result, Rules, limits};

/// The rules, the number of games and the seed of a simulation.
#[derive(Clone)]
pub struct Simulation {
    rules: Rules,
    games: u64,
    seed: u64,
    start: Vec<u32>,
    threads: Option<NonZero<usize>>,
    instructions: Instructions,
    progress: Option<Arc<dyn Fn(u64) -> ControlFlow<()> + Send + Sync>>,
}

impl Simulation {
    /// `games` games under `rules`, on a thread for each processor.
    ///
    /// # Errors
    ///
    /// Unless `games` is from 1 to [`limits::GAMES`].
    pub fn new(rules: &Rules, games: u64, seed: u64) -> Result<Self> {
        Ok(Self {
            rules: rules.clone(),
            games: in_range(
                Input::Games,
                "the number of games",
                games,
                1..=limits::GAMES,
            )?,
            seed,
            start: Vec::new(),
            threads: None,
            instructions: Instructions::default(),
            progress: None,
        })
    }

    /// Begins each game from `scores`: one for each player in the order given, wherever it sits.
    ///
    /// # Errors
    ///
    /// If a score has reached the goal. Their number is checked when the games are played.
    pub fn with_start(self, scores: &[u32]) -> Result<Self> {
        self.rules.check_start(scores, scores.len())?;
        let start = scores.to_vec();
        Ok(Self { start, ..self })
    }

    /// Uses at most `threads` threads; 0 means one for each processor. The result is the same.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let threads = NonZero::new(threads);
        Self { threads, ..self }
    }

    /// Uses vectors of at most `bits`, so that a benchmark can measure each version of the code:
    /// 256 disables AVX-512, and less disables AVX2 too. The result is the same.
    #[must_use]
    pub fn with_vector_bits(self, bits: u32) -> Self {
        let instructions = match bits {
            ..256 => Instructions::Portable,
            256..512 => Instructions::Avx2,
            512.. => Instructions::Best,
        };
        Self {
            instructions,
            ..self
        }
    }

    /// Calls `watcher`, from any thread, with the number of games finished since the last call.
    /// [`ControlFlow::Break`] ends the simulation with [`Error::Cancelled`].
    #[must_use]
    pub fn with_watcher(
        self,
        watcher: impl Fn(u64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            progress: Some(Arc::new(watcher)),
            ..self
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The score that each of `players` begins from.
    pub(crate) fn start_for(&self, players: usize) -> Result<Vec<u32>> {
        if self.start.is_empty() {
            return Ok(vec![0; players]);
        }
        self.rules.check_start(&self.start, players)?;
        Ok(self.start.clone())
    }

    /// How many games each side of a comparison starts. An odd one goes to the first.
    pub(crate) fn halves(&self) -> [u64; 2] {
        [self.games.div_ceil(2), self.games / 2]
    }

    pub(super) fn instructions(&self) -> Instructions {
        self.instructions
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(processors, NonZero::get)
    }

    /// Tells of `games` more, and fails if the watcher wants no more.
    pub(crate) fn report(&self, games: u64) -> Result<()> {
        match self.progress.as_ref().map(|progress| progress(games)) {
            Some(ControlFlow::Break(())) => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("rules", &self.rules)
            .field("games", &self.games)
            .field("seed", &self.seed)
            .field("start", &self.start)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
