//! Watching long work, and stopping it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Error, Result};

/// Hears what share of some long work is done, from 0 to 1, and answers whether to go on.
/// [`ControlFlow::Break`] ends the work with [`Error::Cancelled`].
///
/// It may be called many times a second and from any thread, so it should be quick.
pub type Progress<'a> = dyn Fn(f64) -> ControlFlow<()> + Sync + 'a;

/// For work that nobody watches.
pub(crate) const UNWATCHED: &Progress = &|_| ControlFlow::Continue(());

/// Tells `progress` that the share `done` is finished, and fails if it wants no more.
pub(crate) fn report(progress: &Progress, done: f64) -> Result<()> {
    match progress(done) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Error::Cancelled),
    }
}

/// Passes on the highest share so far, so that a step which only asks whether to go on can report 0.
pub(crate) fn rising(progress: impl Fn(f64) -> ControlFlow<()>) -> impl Fn(f64) -> ControlFlow<()> {
    // Numbers from 0 up have the same order as their bits.
    let highest = AtomicU64::new(0);
    move |done: f64| {
        let before = highest.fetch_max(done.abs().to_bits(), Ordering::Relaxed);
        progress(done.max(f64::from_bits(before)))
    }
}
