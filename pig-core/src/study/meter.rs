//! Adds up the progress of work that is done in parts, on many threads.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::simulate::Simulation;
use crate::{Error, Result};

/// A [`Progress`](crate::Progress) that can be kept.
#[derive(Clone)]
pub(super) struct Watcher(pub(super) Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>);

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// The steps that an exact answer counts for.
pub(super) const EXACT_STEPS: u64 = 10_000;

/// Counts steps. A simulated game is one.
#[derive(Clone)]
pub(super) struct Meter {
    shared: Arc<Count>,
    is_counting: bool,
}

struct Count {
    watcher: Watcher,
    steps: f64,
    done: AtomicU64,
    /// One refusal stops every thread.
    is_stopped: AtomicBool,
}

impl Meter {
    pub(super) fn new(watcher: &Watcher, steps: u64) -> Self {
        let shared = Arc::new(Count {
            watcher: watcher.clone(),
            steps: steps.max(1) as f64,
            done: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
        });
        Self {
            shared,
            is_counting: true,
        }
    }

    /// For work beyond the plan, which counts for nothing but can still be stopped.
    pub(super) fn paused(&self) -> Self {
        Self {
            is_counting: false,
            ..self.clone()
        }
    }

    /// Fails if the work is to stop.
    pub(super) fn advance(&self, steps: u64) -> Result<()> {
        match self.report(steps) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        }
    }

    /// The progress of work that counts for `steps` when it is all done.
    pub(super) fn part(&self, steps: u64) -> impl Fn(f64) -> ControlFlow<()> + use<> {
        let (meter, counted) = (self.clone(), AtomicU64::new(0));
        move |share| {
            let done = (share * steps as f64) as u64;
            meter.report(done.saturating_sub(counted.fetch_max(done, Ordering::Relaxed)))
        }
    }

    /// Has `simulation` move this meter.
    pub(super) fn watch(&self, simulation: Simulation) -> Simulation {
        let meter = self.clone();
        simulation.with_watcher(move |games| meter.report(games))
    }

    fn report(&self, steps: u64) -> ControlFlow<()> {
        let (count, steps) = (&self.shared, steps * u64::from(self.is_counting));
        let done = count.done.fetch_add(steps, Ordering::Relaxed) + steps;
        let share = (done as f64 / count.steps).min(1.0);
        if count.is_stopped.load(Ordering::Relaxed) || count.watcher.0(share).is_break() {
            count.is_stopped.store(true, Ordering::Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
