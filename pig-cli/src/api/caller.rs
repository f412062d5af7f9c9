//! Whoever made a request.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pig_core::external::Loader;
use pig_core::{Progress, Rules};

use super::cache::lock;
use super::failure::{Failure, Result};

/// The context of one request: its progress callback, which may stop it, its notes, and seeds.
#[derive(Clone)]
pub struct Caller {
    progress: Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>,
    notes: Arc<Mutex<Vec<String>>>,
    fresh_seed: fn() -> u64,
    may_solve_three: bool,
}

impl Caller {
    /// The share that `progress` hears never falls.
    pub fn new(
        progress: impl Fn(f64) -> ControlFlow<()> + Sync + Send + 'static,
        fresh_seed: fn() -> u64,
    ) -> Self {
        let highest = Mutex::new(0.0);
        Self {
            progress: Arc::new(move |done| {
                let mut highest = lock(&highest);
                *highest = done.max(*highest);
                progress(*highest)
            }),
            notes: Arc::default(),
            fresh_seed,
            may_solve_three: true,
        }
    }

    /// Unless it is allowed, a request that needs best play for three gets the status 421, so that
    /// the single file can send all such requests to one worker, which solves the game once.
    #[must_use]
    pub fn solving_three(self, may_solve_three: bool) -> Self {
        Self {
            may_solve_three,
            ..self
        }
    }

    /// The refusal's message tells one solve from another.
    pub(super) fn check_may_solve(&self, rules: &Rules, players: usize) -> Result<()> {
        match players == 3 && !self.may_solve_three {
            true => Err(Failure::new(421, format!("{rules} {:?}", rules.chances()))),
            false => Ok(()),
        }
    }

    pub(super) fn progress(&self) -> &Progress<'static> {
        &*self.progress
    }

    /// The same progress, for what has to own it.
    pub(super) fn callback(&self) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync + use<> {
        let progress = Arc::clone(&self.progress);
        move |done| progress(done)
    }

    /// The caller of work that takes the whole from the share `from` to the share `to`.
    pub(super) fn part(&self, from: f64, to: f64) -> Self {
        let whole = self.callback();
        Self {
            progress: Arc::new(move |done| whole(from + done * (to - from))),
            ..self.clone()
        }
    }

    /// The caller of one of `steps` equal parts.
    pub(super) fn step(&self, index: usize, steps: usize) -> Self {
        let share = |index| index as f64 / steps as f64;
        self.part(share(index), share(index + 1))
    }

    /// Reports the share that is `done`, and fails if the caller has left.
    pub(super) fn report(&self, done: f64) -> pig_core::Result<()> {
        match (self.progress)(done) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(pig_core::Error::Cancelled),
        }
    }

    /// A loader whose progress and notes reach this caller.
    pub(super) fn loader(&self) -> Loader {
        let notes = Arc::clone(&self.notes);
        let keep = move |note: &str| {
            let mut notes = lock(&notes);
            if notes.iter().all(|other| other != note) {
                notes.push(note.to_owned());
            }
        };
        Loader::new()
            .with_progress(self.callback())
            .with_notes(keep)
    }

    /// What the user should hear about how the request's tables and formulas were read.
    pub(super) fn notes(&self) -> Vec<String> {
        lock(&self.notes).clone()
    }

    pub(super) fn fresh_seed(&self) -> u64 {
        (self.fresh_seed)()
    }
}
