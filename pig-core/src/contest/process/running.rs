//! A running program, and its time limit.

use std::io;
use std::process::{ChildStdin, ExitStatus};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::{GRACE, Group, Pipe, lock};

/// How often the watcher looks at a program.
const TICK: Duration = Duration::from_millis(50);

const POLL: Duration = Duration::from_millis(2);

pub(super) struct Running {
    group: Mutex<Group>,
    /// `None` once it is closed.
    pub(super) input: Mutex<Option<Pipe<ChildStdin>>>,
    clock: Mutex<Clock>,
    /// Tells the user that their own program was killed as it was exiting.
    report_kill: Option<Box<dyn Fn() + Send + Sync>>,
}

#[derive(Default)]
struct Clock {
    age: Duration,
    /// The age at which we began to wait for the program.
    waiting_since: Option<Duration>,
    has_timed_out: bool,
    is_exiting: bool,
}

impl Running {
    pub(super) fn new(
        (group, input): (Group, Pipe<ChildStdin>),
        timeout: Duration,
        report_kill: Option<Box<dyn Fn() + Send + Sync>>,
    ) -> io::Result<Arc<Self>> {
        let running = Arc::new(Self {
            group: Mutex::new(group),
            input: Mutex::new(Some(input)),
            // We wait from the start, since a program has nothing to save before its first answer.
            clock: Mutex::new(Clock {
                waiting_since: Some(Duration::ZERO),
                ..Clock::default()
            }),
            report_kill,
        });
        let weak = Arc::downgrade(&running);
        thread::Builder::new().spawn(move || watch(&weak, timeout))?;
        Ok(running)
    }

    /// How long it has run, without the time for which we were suspended.
    pub(super) fn age(&self) -> Duration {
        lock(&self.clock).age
    }

    /// Starts or stops the time limit, and says whether it has ever been passed.
    pub(super) fn set_waiting(&self, is_waiting: bool) -> bool {
        let mut clock = lock(&self.clock);
        clock.waiting_since = is_waiting.then_some(clock.age);
        clock.has_timed_out
    }

    /// How the program ended, if it does within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = lock(&self.group).status();
            if status.is_some() || started.elapsed() >= patience {
                return status;
            }
            thread::sleep(POLL);
        }
    }

    /// Closes its input, and gives it the time limit to exit in.
    pub(super) fn finish(&self) -> Option<ExitStatus> {
        *lock(&self.input) = None;
        self.set_waiting(true);
        lock(&self.clock).is_exiting = true;
        let status = self.wait(Duration::MAX);
        if let (true, Some(report)) = (self.set_waiting(false), &self.report_kill) {
            report();
        }
        status
    }

    /// Closes the input of the user's own program, if it is between two questions or soon will
    /// be. Such a program can then save its work, and any other is stuck or has none.
    pub(super) fn interrupt(&self) -> bool {
        let (started, mut is_closed) = (Instant::now(), false);
        while self.report_kill.is_some() && started.elapsed() < GRACE {
            is_closed |= self.input.try_lock().map(|mut pipe| pipe.take()).is_ok();
            let clock = lock(&self.clock);
            if is_closed && (clock.waiting_since.is_none() || clock.is_exiting) {
                return true;
            }
            drop(clock);
            thread::sleep(POLL);
        }
        false
    }

    pub(super) fn end(&self) {
        lock(&self.group).end();
    }
}

/// Ends a program that takes too long, and any child that keeps the pipes of an ended one open.
fn watch(running: &Weak<Running>, timeout: Duration) {
    loop {
        let slept = Instant::now();
        thread::sleep(TICK);
        let Some(running) = running.upgrade() else {
            return;
        };
        let mut clock = lock(&running.clock);
        // A far longer sleep means that we were suspended, as by Ctrl-Z, and read no answer.
        clock.age += slept.elapsed().min(4 * TICK);
        let has_exited = running.wait(Duration::ZERO).is_some();
        let waited = clock.waiting_since.map(|since| clock.age - since);
        // The wait may have begun at the very end of a tick.
        clock.has_timed_out = !has_exited && waited > Some(timeout.saturating_add(TICK));
        if has_exited || clock.has_timed_out {
            return running.end();
        }
    }
}
