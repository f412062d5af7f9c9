//! The rules and the method of a study.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::meter::Watcher;
use crate::simulate::Simulation;
use crate::{Result, Rules, exact};

/// Answers questions under one set of rules, exactly or by simulation.
#[derive(Clone, Debug)]
pub struct Lab {
    rules: Rules,
    /// The games and the seed, unless answers are exact.
    pub(super) sample: Option<(u64, u64)>,
    pub(super) threads: usize,
    pub(super) watcher: Watcher,
}

impl Lab {
    /// Calculates every answer. Fails as [`exact::check_goal`] does.
    pub fn exact(rules: &Rules) -> Result<Self> {
        exact::check_goal(rules).map(|()| Self::new(rules, None))
    }

    /// Plays `games` games for each pairing. Fails as [`Simulation::new`] does.
    pub fn simulated(rules: &Rules, games: u64, seed: u64) -> Result<Self> {
        Simulation::new(rules, games, seed).map(|_| Self::new(rules, Some((games, seed))))
    }

    fn new(rules: &Rules, sample: Option<(u64, u64)>) -> Self {
        Self {
            rules: rules.clone(),
            sample,
            threads: thread::available_parallelism().map_or(1, NonZero::get),
            watcher: Watcher(Arc::new(|_| ControlFlow::Continue(()))),
        }
    }

    /// Uses at most `threads` threads, and not one for each processor. The results are the same.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = self.threads.min(threads.max(1));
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

    /// The games for each pairing, unless answers are exact.
    pub fn games(&self) -> Option<u64> {
        self.sample.map(|(games, _)| games)
    }

    /// The seed, unless answers are exact.
    pub fn seed(&self) -> Option<u64> {
        self.sample.map(|(_, seed)| seed)
    }

    /// The most threads that it uses.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Shares `items` among this lab's threads, and returns what `work` makes of each, in order.
    pub fn share<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let next = AtomicUsize::new(0);
        let take = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            Some((index, work(items.get(index)?)))
        };
        let take_all = || std::iter::from_fn(take).collect::<Vec<_>>();
        let mut made = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..self.threads.min(items.len()))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, take_all).ok())
                .collect();
            let mut made = take_all();
            for helper in helpers {
                made.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            made
        });
        made.sort_unstable_by_key(|(index, _)| *index);
        made.into_iter().map(|(_, result)| result).collect()
    }
}
