//! Long work that releases the GIL and stops on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;

use crate::error::OrRaise;

const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Set once a signal handler has raised an exception.
#[derive(Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A progress callback that stops the work once this is set.
    pub fn progress(&self) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync + use<> {
        let is_cancelled = Arc::clone(&self.0);
        move |_| match is_cancelled.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

/// Runs `work` on another thread while this one waits for signals. Python handles those only on its
/// main thread, and the library reports progress from any.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> pig_core::Result<T> + Send,
) -> PyResult<T> {
    let cancel = &Cancel::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(cancel)
            })?;
            while finished.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                    cancel.0.store(true, Ordering::Relaxed);
                    return Err(raised);
                }
            }
            let result = worker.join();
            result
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
                .or_raise()
        })
    })
}
