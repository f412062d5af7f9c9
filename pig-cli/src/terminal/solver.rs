//! Solves a game on another thread, so that it can be played meanwhile.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use pig_core::Result;
use pig_core::exact::Coach;
use pig_core::session::Lineup;
use pig_core::strategies::NashPlayer;
use pig_support::progress;

/// How often a wait looks at the solve.
const POLL: Duration = Duration::from_millis(2);

/// A solve, before, during or after its work. Clones share it, and it ends with the program.
#[derive(Clone, Default)]
pub struct Solver(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// The bits of the share that is done.
    done: AtomicU64,
    result: OnceLock<Result<Coach>>,
}

impl Solver {
    /// Starts on the game of `lineup`. The clones of `best` then play by the same solution.
    pub fn start(&self, best: &NashPlayer, lineup: &Lineup) {
        let (best, rules, seats) = (best.clone(), lineup.rules().clone(), lineup.players().len());
        let shared = Arc::clone(&self.0);
        let solve = move || {
            let progress = |done: f64| {
                shared.done.store(done.to_bits(), Ordering::Relaxed);
                ControlFlow::Continue(())
            };
            shared
                .result
                .get_or_init(|| best.coach(&rules, seats, &progress));
        };
        // If the system refuses a thread, this one does the work.
        if thread::Builder::new().spawn(solve.clone()).is_err() {
            solve();
        }
    }

    /// The share that is done, from 0 to 1.
    pub fn done(&self) -> f64 {
        f64::from_bits(self.0.done.load(Ordering::Relaxed))
    }

    pub fn result(&self) -> Option<&Result<Coach>> {
        self.0.result.get()
    }

    /// Shows the progress until there is a result.
    pub fn wait(&self) -> Result<Coach> {
        let mut bar = None;
        loop {
            if let Some(result) = self.result() {
                return result.clone();
            }
            _ = bar.get_or_insert_with(progress::solving)(self.done());
            thread::sleep(POLL);
        }
    }
}
