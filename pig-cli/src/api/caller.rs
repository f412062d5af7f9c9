//! Whoever made a request.

use std::ops::ControlFlow;
use std::sync::Arc;

use pig_core::Progress;

/// What a transport brings to a request: a progress callback, which may stop it, and seeds.
pub struct Caller {
    progress: Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>,
    fresh_seed: fn() -> u64,
}

impl Caller {
    pub fn new(
        progress: impl Fn(f64) -> ControlFlow<()> + Sync + Send + 'static,
        fresh_seed: fn() -> u64,
    ) -> Self {
        Self {
            progress: Arc::new(progress),
            fresh_seed,
        }
    }

    pub fn progress(&self) -> &Progress<'static> {
        &*self.progress
    }

    /// The progress of work that takes the whole from the share `from` to the share `to`.
    pub fn part(
        &self,
        from: f64,
        to: f64,
    ) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync + use<> {
        let whole = Arc::clone(&self.progress);
        move |done| whole(from + done * (to - from))
    }

    /// Reports the share that is `done`, and fails if the caller has left.
    pub fn report(&self, done: f64) -> pig_core::Result<()> {
        match (self.progress)(done) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(pig_core::Error::Cancelled),
        }
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.fresh_seed)()
    }
}
