//! Lets heavy work through one piece at a time.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::cache::lock;
use super::caller::Caller;
use super::failure::{Failure, Result};

/// The requests that may be working or waiting to.
const MAX_QUEUE: usize = 8;

/// How often a waiting request looks whether its caller has left.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Gate {
    state: Mutex<State>,
    opened: Condvar,
}

#[derive(Default)]
struct State {
    is_taken: bool,
    waiting: usize,
}

/// Opens the gate again, even after a panic.
struct Guard<'a>(&'a Gate);

impl Gate {
    /// Runs `work` when its turn comes, unless the queue is full or `caller` leaves first.
    pub fn pass<T>(&self, caller: &Caller, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut state = lock(&self.state);
        if state.waiting + usize::from(state.is_taken) >= MAX_QUEUE {
            let message = "the solver is busy with other requests; try again in a moment";
            return Err(Failure::new(503, message));
        }
        while state.is_taken {
            state.waiting += 1;
            let woken = self.opened.wait_timeout(state, POLL_INTERVAL);
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
            state.waiting -= 1;
            caller.report(0.0)?;
        }
        state.is_taken = true;
        drop(state);
        let _guard = Guard(self);
        work()
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        lock(&self.0.state).is_taken = false;
        self.0.opened.notify_one();
    }
}
