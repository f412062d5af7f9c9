//! One start of a program: questions in, answers out, within a time limit.

use std::path::{self, Path};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::children::Running;
use super::pipes::{self, Tail};
use super::question::Question;
use super::replies::{BadReply, Replies};
use crate::external::excerpt;
use crate::text::{grouped, printable};
use crate::{Error, Result};

/// How often to look whether a silent program has ended.
const POLL: Duration = Duration::from_millis(10);

/// How long to wait for an exit or a closed pipe that should be on its way.
const GRACE: Duration = Duration::from_millis(500);

/// How to start a program.
#[derive(Debug)]
pub(in crate::external) struct Launcher<'a> {
    pub(in crate::external) command: &'a str,
    pub(in crate::external) directory: &'a Path,
    pub(in crate::external) timeout: Duration,
}

/// Why a start did not bring all its answers.
enum Failure {
    Reply(BadReply),
    Ended,
    TimedOut,
}

impl Launcher<'_> {
    /// Starts the program and has `judge` look at its answers, which say whether it rolls.
    pub(super) fn ask<T>(
        &self,
        questions: &[Question],
        goal: u32,
        judge: impl FnOnce(Vec<bool>) -> Result<T, String>,
    ) -> Result<T> {
        let mut command = self.prepare()?;
        let (running, output, tail) = start(&mut command, Question::lines(questions, goal))
            .map_err(|error| self.refusal(&self.cannot_start(&command, &error), Vec::new()))?;
        let mut replies = Replies::expecting(questions.len());
        let verdict = match self.listen(&running, &output, &mut replies) {
            Ok(()) => judge(replies.into_answers()),
            Err(failure) => Err(self.explain(failure, &running, questions, replies.count())),
        };
        drop(running);
        verdict.map_err(|problem| self.refusal(&problem, tail.last_lines(GRACE)))
    }

    fn prepare(&self) -> Result<Command> {
        let invalid = |problem: &str| self.refusal(problem, Vec::new());
        let words = shell_words::split(self.command)
            .map_err(|_| invalid("its command has a quote that is never closed; close it"))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| invalid("its command is empty; give one, as in exec:python3 bot.py"))?;
        let directory = path::absolute(Path::new(".").join(self.directory))
            .map_err(|error| invalid(&format!("its folder cannot be found: {error}")))?;
        // Platforms differ on which directory a relative path to a program starts from.
        let mut command = if program.contains(path::is_separator) {
            Command::new(directory.join(program))
        } else {
            Command::new(program)
        };
        command.args(arguments).current_dir(directory);
        Ok(command)
    }

    /// Reads to the end of the output, since an answer too many puts all the others in doubt.
    fn listen(
        &self,
        running: &Running,
        output: &Receiver<Vec<u8>>,
        replies: &mut Replies,
    ) -> Result<(), Failure> {
        let started = Instant::now();
        // A program that is done may not exit, or may leave a child that keeps the pipe open.
        let mut done: Option<Instant> = None;
        loop {
            match output.recv_timeout(POLL) {
                Ok(chunk) => replies.feed(&chunk).map_err(Failure::Reply)?,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if done.is_some_and(|at| at.elapsed() > GRACE) => {
                    break;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if replies.are_complete() || running.status().is_some() {
                done.get_or_insert_with(Instant::now);
            }
            if started.elapsed() > self.timeout {
                return if replies.are_complete() {
                    Ok(())
                } else {
                    Err(Failure::TimedOut)
                };
            }
        }
        // The exit status does not count: many a sound program ends on an error at the end of input.
        replies.end_line().map_err(Failure::Reply)?;
        if replies.are_complete() {
            Ok(())
        } else {
            Err(Failure::Ended)
        }
    }

    fn explain(
        &self,
        failure: Failure,
        running: &Running,
        questions: &[Question],
        answered: usize,
    ) -> String {
        let asked = grouped(questions.len() as u64);
        let progress = format!("after {} of {asked} answers", grouped(answered as u64));
        let next = questions
            .get(answered)
            .map_or("the end of its input".to_owned(), Question::to_string);
        match failure {
            Failure::Reply(BadReply::Nonsense(line)) => format!(
                "it answered `{line}` to {next}; answer roll or hold, and print anything else to standard error"
            ),
            Failure::Reply(BadReply::Flood) => format!(
                "it flooded its output with more lines than the {asked} it was asked; answer each line once, and stop at the end of the input"
            ),
            Failure::TimedOut => format!(
                "it timed out {progress}, at the time limit of {} s; if it is only slow, raise --program-timeout",
                self.timeout.as_secs_f64()
            ),
            Failure::Ended => format!(
                "it {} {progress}, with none for {next}; it must answer every line of its input",
                ending(running)
            ),
        }
    }

    fn cannot_start(&self, command: &Command, error: &io::Error) -> String {
        let program = Path::new(command.get_program());
        let fix = match error.kind() {
            io::ErrorKind::Interrupted => return "it was stopped".to_owned(),
            io::ErrorKind::NotFound if !self.directory.join(program).exists() => {
                "check its name and path"
            }
            _ => {
                "name its interpreter, as in exec:python3 bot.py, or an executable file, as in exec:./bot"
            }
        };
        format!("it could not be started: {error}; {fix}")
    }

    fn refusal(&self, problem: &str, stderr: Vec<String>) -> Error {
        Error::Program {
            command: excerpt(self.command),
            problem: printable(problem),
            stderr,
        }
    }
}

fn start(command: &mut Command, input: Vec<u8>) -> io::Result<(Running, Receiver<Vec<u8>>, Tail)> {
    let (running, (stdin, stdout, stderr)) = Running::start(command)?;
    pipes::send(stdin, input)?;
    Ok((running, pipes::receive(stdout)?, Tail::follow(stderr)?))
}

/// What became of a program whose output has ended. Its pipes close just before it exits.
fn ending(running: &Running) -> String {
    let started = Instant::now();
    while running.status().is_none() && started.elapsed() < GRACE {
        thread::sleep(POLL);
    }
    match running.status() {
        Some(status) if status.success() => "exited".to_owned(),
        Some(status) => format!("crashed ({status})"),
        None => "closed its output".to_owned(),
    }
}
