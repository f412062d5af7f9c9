//! One start of a program: questions in, answers out, within a time limit.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Instant;

use super::question::Question;
use super::replies::{BadReply, Replies};
use crate::Result;
use crate::contest::process::{GRACE, Launcher, POLL, Running, threads};
use crate::text::grouped;

/// Why a start did not bring all its answers.
enum Failure {
    Reply(BadReply),
    Ended,
    TimedOut,
}

impl Launcher {
    /// Starts the program and has `judge` look at its answers, which say whether it rolls.
    pub(super) fn ask<T>(
        &self,
        questions: &[Question],
        goal: u32,
        judge: impl FnOnce(Vec<bool>) -> Result<T, String>,
    ) -> Result<T> {
        let started = self.start()?;
        let output = threads::send(started.input, Question::lines(questions, goal))
            .and_then(|()| threads::receive(started.output))
            .map_err(|error| self.cannot_start(&error))?;
        let mut replies = Replies::expecting(questions.len());
        let heard = self.listen(&started.running, &output, &mut replies);
        let asked = grouped(questions.len() as u64);
        let progress = format!(
            "after {} of {asked} answers",
            grouped(replies.count() as u64)
        );
        let next = questions.get(replies.count());
        let next = next.map_or("the end of its input".to_owned(), Question::to_string);
        let verdict = match heard {
            Ok(()) => judge(replies.into_answers()),
            Err(Failure::Reply(BadReply::Nonsense(line))) => Err(format!(
                "it answered `{line}` to {next}; answer roll or hold, and print anything else to standard error"
            )),
            Err(Failure::Reply(BadReply::Flood)) => Err(format!(
                "it flooded its output with more lines than the {asked} it was asked; answer each line once, and stop at the end of the input"
            )),
            Err(Failure::Ended) => Err(format!(
                "it {} {progress}, with none for {next}; it must answer every line of its input",
                started.running.ending()
            )),
            Err(Failure::TimedOut) => {
                drop(started.running);
                return Err(self.timed_out(&progress, started.errors.last_lines()));
            }
        };
        drop(started.running);
        verdict.map_err(|problem| self.refusal(&problem, started.errors.last_lines()))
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
}
