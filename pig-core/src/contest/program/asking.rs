//! One start of a program: questions in, answers out, within a time limit.

use std::thread;
use std::time::Duration;

use super::question::Question;
use crate::Result;
use crate::contest::process::{Conversation, Launcher};
use crate::text::grouped;

/// Whether a word says to roll, or `None` if it is neither `roll` nor `hold`.
pub(crate) fn action(word: &[u8]) -> Option<bool> {
    let rolls = word.eq_ignore_ascii_case(b"roll");
    (rolls || word.eq_ignore_ascii_case(b"hold")).then_some(rolls)
}

/// Starts the program, and returns whether it rolls at each question.
pub(super) fn ask(launcher: &Launcher, questions: &[Question], goal: u32) -> Result<Vec<bool>> {
    let mut program = Conversation::start(launcher.clone())?;
    let sent = program.tell_all(Question::lines(questions, goal));
    sent.map_err(|error| launcher.cannot_start(&error))?;
    let asked = grouped(questions.len() as u64);
    let mut answers = Vec::with_capacity(questions.len());
    // It is read to the end, since an answer too many puts all the others in doubt.
    while let Some(line) = program.line() {
        match (action(line), questions.get(answers.len())) {
            (Some(rolls), Some(_)) => answers.push(rolls),
            (None, next) if !line.is_empty() => {
                let line = String::from_utf8_lossy(line).into_owned();
                let next = next.map_or("the end of its input".to_owned(), Question::to_string);
                return Err(program.protocol_error(&line, &next, "roll or hold"));
            }
            _ => return Err(program.fail(&format!(
                "it flooded its output with more lines than the {asked} it was asked; answer each line once, and stop at the end of the input"
            ))),
        }
        if answers.len() == questions.len() {
            program.restart_time_limit();
        } else if !program.has_said_more() {
            // Waking us for every line would cost a program that flushes more than its own work.
            thread::sleep(Duration::from_millis(1));
        }
    }
    if let Some(next) = questions.get(answers.len()) {
        let when = format!("after {} of {asked} answers", grouped(answers.len() as u64));
        let advice = format!(", with none for {next}; it must answer every line of its input");
        return Err(program.no_answer(&when, &advice));
    }
    // The exit status does not count: many a sound program ends on an error at the end of input.
    program.finish();
    Ok(answers)
}
