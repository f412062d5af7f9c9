//! Adds up the progress of work that is done in parts, on many threads.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Lab;
use crate::Result;
use crate::progress::report;
use crate::simulate::Simulation;

/// A [`Progress`](crate::Progress) that can be kept.
#[derive(Clone)]
pub(super) struct Watcher(pub(super) Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>);

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// Counts steps: a simulated game, or an exact pairing.
#[derive(Clone)]
pub(super) struct Meter {
    watcher: Watcher,
    done: Arc<AtomicU64>,
    steps: f64,
}

impl Meter {
    pub(super) fn new(lab: &Lab, steps: u64) -> Self {
        Self {
            watcher: lab.watcher.clone(),
            done: Arc::default(),
            steps: steps.max(1) as f64,
        }
    }

    /// Fails if the work is to stop.
    pub(super) fn advance(&self, steps: u64) -> Result<()> {
        report(&*self.watcher.0, self.add(steps))
    }

    /// The share that is done after `steps` more.
    fn add(&self, steps: u64) -> f64 {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        (done as f64 / self.steps).min(1.0)
    }

    /// A simulation that moves this meter.
    pub(super) fn simulation(&self, lab: &Lab, games: u64, seed: u64) -> Result<Simulation> {
        let meter = self.clone();
        let simulation = lab.simulation(games, seed)?;
        Ok(simulation.with_watcher(move |games| meter.watcher.0(meter.add(games))))
    }
}
