//! Lines to and from a running program, each answer within a time limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::children::Running;
use super::launcher::Launcher;
use super::threads::Tail;
use super::{GRACE, POLL, Pipe, lock};
use crate::text::excerpt;
use crate::{Error, Result};

/// Room for an adapter's table of one score.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// The pipes are used directly, since a thread between would double the cost of each answer. What
/// ends a wait is another thread, which ends the program.
pub(crate) struct Conversation {
    launcher: Launcher,
    input: Option<Pipe<ChildStdin>>,
    output: BufReader<Pipe<ChildStdout>>,
    errors: Tail,
    watched: Arc<Watched>,
    /// Once there is one, it is all that follows.
    failure: Option<Error>,
}

struct Watched {
    running: Running,
    wait: Mutex<Wait>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wait {
    None,
    Since(Instant),
    TimedOut,
}

impl Conversation {
    pub(crate) fn start(launcher: Launcher) -> Result<Self> {
        let started = launcher.start()?;
        let watched = Arc::new(Watched {
            running: started.running,
            wait: Mutex::new(Wait::None),
        });
        let (weak, timeout) = (Arc::downgrade(&watched), launcher.timeout);
        thread::Builder::new()
            .spawn(move || watch(&weak, timeout))
            .map_err(|error| launcher.cannot_start(&error))?;
        Ok(Self {
            launcher,
            input: Some(started.input),
            output: BufReader::new(started.output),
            errors: started.errors,
            watched,
            failure: None,
        })
    }

    pub(crate) fn timeout(&self) -> Duration {
        self.launcher.timeout
    }

    /// Sends lines that need no answer. If they cannot be sent, the next answer says why.
    pub(crate) fn tell(&mut self, lines: &str) {
        self.set_wait(Wait::Since(Instant::now()));
        if let Some(input) = &mut self.input {
            let _ = input.write_all(lines.as_bytes());
        }
        self.set_wait(Wait::None);
    }

    /// The next line that is not blank. One that starts with `error` is the program's own failure,
    /// in which a form feed stands for a line break.
    /// `awaited` says what it is for, as in `its first line`.
    pub(crate) fn answer(&mut self, awaited: impl Fn() -> String) -> Result<String> {
        self.failure.clone().map_or(Ok(()), Err)?;
        self.set_wait(Wait::Since(Instant::now()));
        let mut bytes = Vec::new();
        let mut output = self.output.by_ref().take(MAX_LINE_BYTES);
        while bytes.trim_ascii().is_empty()
            && matches!(output.read_until(b'\n', &mut bytes), Ok(1..))
        {}
        let has_timed_out = self.set_wait(Wait::None) == Wait::TimedOut;

        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let problem = match line.strip_prefix("error ") {
            Some(problem) => String::from_iter(problem.chars().take(2000)).replace('\u{C}', "\n"),
            None if has_timed_out => {
                let when = format!("before {}", awaited());
                return Err(self.end(|launcher, stderr| launcher.timed_out(&when, stderr)));
            }
            None if !line.is_empty() => return Ok(line.to_owned()),
            None => format!("it {} before {}", self.watched.running.ending(), awaited()),
        };
        Err(self.fail(&problem))
    }

    /// Whether more has come than was read, which puts every answer after it out of step.
    pub(crate) fn has_said_more(&self) -> bool {
        !self.output.buffer().trim_ascii().is_empty()
    }

    /// Waits for `ready`, and returns what follows it. Each `note` before it is added to `notes`.
    pub(crate) fn await_ready(&mut self, notes: &mut Vec<String>) -> Result<String> {
        const MAX_NOTES: usize = 100;
        let mut line = String::new();
        for _ in 0..MAX_NOTES {
            line = self.answer(|| "it was ready".to_owned())?;
            match line.split_once(' ').unwrap_or((&line, "")) {
                ("note", text) => notes.push(text.to_owned()),
                (word, rest) if word.eq_ignore_ascii_case("ready") => return Ok(rest.to_owned()),
                _ => break,
            }
        }
        Err(self.protocol_error(&line, "its first line", "ready"))
    }

    /// Fails the program for answering `line` to `question`.
    pub(crate) fn protocol_error(&mut self, line: &str, question: &str, wanted: &str) -> Error {
        self.fail(&format!(
            "it answered `{}` to {question}; answer {wanted}, and print anything else to standard error",
            excerpt(line)
        ))
    }

    /// Ends the program, and words its failure.
    pub(crate) fn fail(&mut self, problem: &str) -> Error {
        self.end(|launcher, stderr| launcher.refusal(problem, stderr))
    }

    fn end(&mut self, word: impl FnOnce(&Launcher, Vec<String>) -> Error) -> Error {
        self.watched.running.end();
        let error = word(&self.launcher, self.errors.last_lines());
        self.failure.insert(error).clone()
    }

    /// Closes its input, and tells whether it then ends well within the time limit.
    pub(crate) fn succeeds(&mut self) -> bool {
        self.input = None;
        let status = self.watched.running.wait(self.launcher.timeout);
        status.is_some_and(|status| status.success())
    }

    /// Closes its input, and gives it a moment to end by itself.
    pub(crate) fn close(&mut self) {
        self.input = None;
        self.watched.running.wait(GRACE);
    }

    /// Returns how things stand. A time-out is final.
    fn set_wait(&self, new: Wait) -> Wait {
        let mut wait = lock(&self.watched.wait);
        if *wait != Wait::TimedOut {
            *wait = new;
        }
        *wait
    }
}

impl Drop for Conversation {
    /// The watcher may hold the program a moment longer, and its folder is about to be removed.
    fn drop(&mut self) {
        self.watched.running.end();
    }
}

/// Ends a program that takes too long, and any child that keeps the pipes of an ended one open.
fn watch(watched: &Weak<Watched>, timeout: Duration) {
    while let Some(watched) = watched.upgrade() {
        let mut wait = lock(&watched.wait);
        if matches!(*wait, Wait::Since(since) if since.elapsed() > timeout) {
            *wait = Wait::TimedOut;
        }
        if *wait == Wait::TimedOut || watched.running.status().is_some() {
            return watched.running.end();
        }
        drop(wait);
        drop(watched);
        thread::sleep(5 * POLL);
    }
}
