//! `exec:COMMAND`: a strategy from a program in any language, asked up front.

mod answers;
mod asking;
mod audit;
mod question;

pub(crate) use self::answers::Answers;
pub(crate) use self::asking::action;
use self::audit::Audit;
pub(crate) use self::question::Question;
use super::host::Host;
use super::process::Launcher;
use crate::Result;
use crate::import::check_listed_goal;
use crate::limits::PROGRAM_LINES;

/// Asks a program about every situation that its own choices can lead to, and checks its answers.
pub(crate) fn tabulate(launcher: &Launcher, label: String, host: &Host<'_>) -> Result<Answers> {
    check_listed_goal(host.rules)?;
    let (mut answers, mut audit) = (Answers::new(host.rules, label), Audit::new());
    answers.fill(host.first_scores(), |answers, scores, banked| {
        ask_about(launcher, answers, &mut audit, scores, banked)?;
        if banked == 1 {
            // A program that has lost count may hold everywhere, and so lead to very many counts.
            audit.run(launcher, answers, Vec::new())?;
        }
        Ok(())
    })?;
    audit.run(launcher, &answers, audit::games(&answers)?)?;
    Ok(answers)
}

/// Asks every question at these scores, in as few starts as will hold them.
fn ask_about(
    launcher: &Launcher,
    answers: &mut Answers,
    audit: &mut Audit,
    mut scores: &[u32],
    banked: u32,
) -> Result<()> {
    let goal = answers.rules().goal();
    while !scores.is_empty() {
        let mut questions = Vec::new();
        let mut parts = Vec::new();
        while let [score, rest @ ..] = scores
            && questions.len() + Question::count(*score, goal) <= PROGRAM_LINES
        {
            let start = questions.len();
            questions.extend(Question::all(*score, banked, goal));
            parts.push((*score, start..questions.len()));
            scores = rest;
        }
        let rolls = asking::ask(launcher, &questions, goal)?;
        for (score, part) in parts {
            answers.insert(score, banked, &rolls[part.clone()]);
            audit.choose(&questions[part.clone()], &rolls[part]);
        }
        if audit.is_full() {
            audit.run(launcher, answers, Vec::new())?;
        }
    }
    Ok(())
}
