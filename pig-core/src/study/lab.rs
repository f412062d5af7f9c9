//! The rules and the method of a study.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Entrant;
use super::meter::{EXACT_STEPS, Meter, Watcher};
use crate::simulate::Simulation;
use crate::threads::processors;
use crate::{Error, Result, Rules, exact};

/// Answers questions under one set of rules, exactly or by simulation.
#[derive(Clone, Debug)]
pub struct Lab {
    rules: Rules,
    /// Empty, unless the scores to start from were given.
    pub(super) start: Vec<u32>,
    /// Whether it calculates what it can.
    pub(super) is_exact: bool,
    /// The games and the seed for whatever it does not calculate.
    pub(super) sample: Option<(u64, u64)>,
    pub(super) threads: usize,
    pub(super) watcher: Watcher,
}

impl Lab {
    /// Calculates every answer. Fails if the goal is past the limit for that.
    pub fn exact(rules: &Rules) -> Result<Self> {
        exact::check_goal(rules).map(|()| Self::new(rules, None))
    }

    /// Plays `games` games for each pairing. Fails as [`Simulation::new`] does.
    pub fn simulated(rules: &Rules, games: u64, seed: u64) -> Result<Self> {
        Simulation::new(rules, games, seed).map(|_| Self::new(rules, Some((games, seed))))
    }

    /// Calculates each answer that it can, and simulates the rest, such as those about a live
    /// [`Entrant`]. Fails as [`Simulation::new`] does.
    pub fn mixed(rules: &Rules, games: u64, seed: u64) -> Result<Self> {
        let is_exact = exact::check_goal(rules).is_ok();
        Self::simulated(rules, games, seed).map(|lab| Self { is_exact, ..lab })
    }

    fn new(rules: &Rules, sample: Option<(u64, u64)>) -> Self {
        Self {
            rules: rules.clone(),
            start: Vec::new(),
            is_exact: sample.is_none(),
            sample,
            threads: processors(),
            watcher: Watcher(Arc::new(|_| ControlFlow::Continue(()))),
        }
    }

    /// Starts each game from `scores`, one for each player in the order named, or from 0 if there
    /// are none. Fails unless they are below the goal.
    pub fn with_start(mut self, scores: &[u32]) -> Result<Self> {
        if !scores.is_empty() {
            self.rules.check_start(scores, scores.len())?;
        }
        self.start = scores.into();
        Ok(self)
    }

    /// Uses at most `threads` threads; 0 means one for each processor. The results are the same.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = match threads {
            0 => processors(),
            _ => self.threads.min(threads),
        };
        self
    }

    /// Has each question report to `progress`, which may stop it. See [`Progress`](crate::Progress).
    #[must_use]
    pub fn with_progress(
        mut self,
        progress: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.watcher = Watcher(Arc::new(progress));
        self
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The games for each pairing and the seed, unless every answer is exact.
    pub fn sample(&self) -> Option<(u64, u64)> {
        self.sample
    }

    /// The same lab, simulating everything with these games.
    pub(super) fn simulating(&self, games: u64, seed: u64) -> Self {
        Self {
            is_exact: false,
            sample: Some((games, seed)),
            ..self.clone()
        }
    }

    /// The start, for a game of `N` players.
    pub(super) fn scores<const N: usize>(&self) -> Result<[u32; N]> {
        if !self.start.is_empty() {
            self.rules.check_start(&self.start, N)?;
        }
        Ok(self.start[..].try_into().unwrap_or([0; N]))
    }

    pub(super) fn meter(&self, steps: u64) -> Meter {
        Meter::new(&self.watcher, steps)
    }

    pub(super) fn simulation(&self, games: u64, seed: u64) -> Result<Simulation> {
        let simulation = Simulation::new(&self.rules, games, seed)?.with_threads(self.threads);
        match &self.start[..] {
            [] => Ok(simulation),
            scores => simulation.with_start(scores),
        }
    }

    /// Whether it tries for an exact answer about these players.
    pub(super) fn calculates(&self, players: &[&Entrant]) -> bool {
        let is_pure = players.iter().all(|player| !player.is_live());
        self.is_exact && (is_pure || self.sample.is_none())
    }

    /// How far a question about these players moves a [`Meter`].
    pub(super) fn steps(&self, players: &[&Entrant]) -> u64 {
        let sample = self.sample.filter(|_| !self.calculates(players));
        sample.map_or(EXACT_STEPS, |(games, _)| games)
    }

    /// The answer of `calculate` where there is one, and otherwise that of `simulate`.
    pub(super) fn answer<T, E: From<Error>>(
        &self,
        players: &[&Entrant],
        calculate: impl FnOnce() -> Result<T>,
        simulate: impl FnOnce(u64, u64) -> Result<T, E>,
    ) -> Result<T, E> {
        match self.sample {
            None => Ok(calculate()?),
            Some((games, seed)) => match self.calculates(players).then(calculate) {
                None | Some(Err(Error::OutOfRange { .. } | Error::Intractable { .. })) => {
                    simulate(games, seed)
                }
                Some(answer) => Ok(answer?),
            },
        }
    }
}
