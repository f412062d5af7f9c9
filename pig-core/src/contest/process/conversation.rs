//! Lines to and from a running program, each answer within a time limit.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ChildStdout;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::cleanup::{Scratch, register};
use super::launcher::Launcher;
use super::running::Running;
use super::tail::Tail;
use super::{GRACE, Pipe, lock};
use crate::text::excerpt;
use crate::{Error, Input, Result};

/// Room for an adapter's table of one score.
const MAX_LINE_BYTES: usize = 1 << 16;

/// The pipes are used directly, since a thread between would double the cost of each answer. What
/// ends a wait is another thread, which ends the program.
pub(crate) struct Conversation {
    pub(crate) launcher: Launcher,
    running: Arc<Running>,
    output: BufReader<Pipe<ChildStdout>>,
    line: Vec<u8>,
    errors: Tail,
    /// Once there is one, it is all that follows.
    failure: Option<Error>,
    /// Whether Ctrl-C has closed its input.
    is_stopped: bool,
    /// A working folder that goes when the program has.
    pub(crate) folder: Option<Scratch>,
}

impl Conversation {
    pub(crate) fn start(launcher: Launcher) -> Result<Self> {
        let started = register(|| {
            let (group, (input, output, errors)) = launcher.spawn()?;
            let running = Running::new((group, input), launcher.timeout, launcher.report_kill())?;
            let errors = Tail::follow(errors, launcher.is_users_own())?;
            Ok((running, (output, errors)))
        });
        let (running, (output, errors)) = started.map_err(|error| launcher.cannot_start(&error))?;
        Ok(Self {
            launcher,
            running,
            output: BufReader::with_capacity(MAX_LINE_BYTES, output),
            line: Vec::new(),
            errors,
            failure: None,
            is_stopped: false,
            folder: None,
        })
    }

    /// How long the program has run, without the time for which we were suspended.
    pub(crate) fn age(&self) -> Duration {
        self.running.age()
    }

    /// Sends lines that end in a question. We wait from now until its answer, so Ctrl-C never takes
    /// the program for idle. If they cannot be sent, that answer says why.
    pub(crate) fn ask(&mut self, lines: &str) {
        if let Some(input) = &mut *lock(&self.running.input) {
            self.running.set_waiting(true);
            let _ = input.write_all(lines.as_bytes());
        } else {
            self.is_stopped = true;
        }
    }

    /// Sends lines that need no answer.
    pub(crate) fn tell(&mut self, lines: &str) {
        self.ask(lines);
        self.running.set_waiting(false);
    }

    /// Sends all of its input from another thread, and closes it, which makes a program that never
    /// flushes do so. The time limit runs from now.
    pub(crate) fn tell_all(&mut self, lines: Vec<u8>) -> io::Result<()> {
        self.restart_time_limit();
        let input = lock(&self.running.input).take();
        // A program that stops reading is judged by its answers.
        let send = move || input.map(|mut input| input.write_all(&lines));
        thread::Builder::new().spawn(send).map(drop)
    }

    pub(crate) fn restart_time_limit(&self) {
        self.running.set_waiting(true);
    }

    /// The next line that is not blank, or `None` at the end. It is empty after a flood of blank ones.
    pub(crate) fn line(&mut self) -> Option<&[u8]> {
        self.line.clear();
        let mut output = self.output.by_ref().take(MAX_LINE_BYTES as u64);
        while self.line.trim_ascii().is_empty()
            && matches!(output.read_until(b'\n', &mut self.line), Ok(1..))
        {}
        let line = self.line.trim_ascii();
        let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
        (!line.is_empty() || output.limit() == 0).then(|| line.trim_ascii())
    }

    /// The next line, within the time limit. One that starts with `error` is the program's own
    /// failure, in which a form feed stands for a line break.
    /// `awaited` says what it is for, as in `it was ready`.
    pub(crate) fn answer(&mut self, awaited: impl Fn() -> String) -> Result<String> {
        self.failure.clone().map_or(Ok(()), Err)?;
        if self.is_stopped {
            return Err(self.launcher.refusal("it was stopped", Vec::new()));
        }
        self.running.set_waiting(true);
        let line = String::from_utf8_lossy(self.line().unwrap_or_default()).into_owned();
        let has_timed_out = self.running.set_waiting(false);
        if let Some(problem) = line.strip_prefix("error ") {
            let problem = String::from_iter(problem.chars().take(2000));
            Err(self.fail(&problem.replace('\u{C}', "\n")))
        } else if has_timed_out || line.is_empty() {
            Err(self.no_answer(&format!("before {}", awaited()), ""))
        } else {
            Ok(line)
        }
    }

    /// Whether more has come than was read.
    pub(crate) fn has_said_more(&self) -> bool {
        !self.output.buffer().trim_ascii().is_empty()
    }

    /// Begins real games, and returns what follows `ready`.
    pub(crate) fn greet(
        &mut self,
        goal: u32,
        seed: u64,
        notes: &mut Vec<String>,
    ) -> Result<String> {
        self.ask(&format!("start {goal} {seed}\n"));
        self.await_ready(notes)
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

    /// Fails a program that has timed out, or whose output has ended, for which `advice` is added.
    pub(crate) fn no_answer(&mut self, when: &str, advice: &str) -> Error {
        if self.running.set_waiting(false) {
            let limit = self.launcher.timeout.as_secs_f64();
            let error = self.fail(&format!(
                "it timed out {when}, at the time limit of {limit} s; if it is only slow, raise the limit"
            ));
            return error.fixable_by(Input::Timeout);
        }
        // Its pipes close just before it exits.
        let ending = match self.running.wait(GRACE) {
            Some(status) if status.success() => "exited".to_owned(),
            Some(status) => format!("crashed ({status})"),
            None => "closed its output".to_owned(),
        };
        self.fail(&format!("it {ending} {when}{advice}"))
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
        let stderr = self.end();
        let error = self.launcher.refusal(problem, stderr);
        self.failure.insert(error).clone()
    }

    /// Closes its input, and says whether it then exits with success within the time limit.
    pub(crate) fn finish(&mut self) -> bool {
        // What it writes now is no answer, and must not fill the pipe.
        let (running, output) = (&self.running, &mut self.output);
        self.failure.is_none()
            && thread::scope(|scope| {
                let drain = || io::copy(output, &mut io::sink());
                let _ = thread::Builder::new().spawn_scoped(scope, drain);
                let status = running.finish();
                running.end();
                status.is_some_and(|status| status.success())
            })
    }

    fn end(&mut self) -> Vec<String> {
        self.running.end();
        self.errors.last_lines(self.launcher.timeout.max(GRACE))
    }
}

impl Drop for Conversation {
    /// Its folder is about to be removed, and its last words may still be on their way to the user.
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn ctrl_c_waits_only_for_a_program_that_owes_no_answer() -> Result<()> {
        let start = || {
            let (command, limit) = ("sh -c 'echo ready; exec sleep 600'", Duration::MAX);
            Conversation::start(Launcher::parse(
                command,
                Path::new(""),
                limit,
                Arc::new(|_| {}),
            )?)
        };
        assert!(!start()?.running.interrupt(), "it has only just started");

        let (mut idle, mut asked) = (start()?, start()?);
        for program in [&mut idle, &mut asked] {
            program.greet(100, 0, &mut Vec::new())?;
        }
        idle.tell("game\n");
        assert!(idle.running.interrupt());
        asked.ask("choose 0 0 2 0 100 1\n");
        assert!(!asked.running.interrupt());
        Ok(())
    }
}
