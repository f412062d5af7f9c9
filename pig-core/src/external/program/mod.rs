//! `exec:COMMAND`: a strategy from a program in any language, asked up front.

mod answers;
mod audit;
mod children;
mod pipes;
mod process;
mod question;
mod replies;

use self::answers::Answers;
use self::audit::Audit;
pub use self::children::stop_programs;
pub(super) use self::process::Launcher;
use self::question::Question;
use super::check_listed_goal;
use crate::limits::PROGRAM_LINES;
use crate::policy::Odds;
use crate::{Result, Rules};

/// Asks a program about every situation that its own choices can lead to, and checks its answers.
///
/// Each value of `banked` is a layer, with the own scores that the layer before can bank. A wipe
/// leads back to the first layer, so it adds none.
pub(super) fn tabulate(launcher: &Launcher, label: String, rules: &Rules) -> Result<Answers> {
    check_listed_goal(rules)?;
    let mut survey = Survey {
        launcher,
        answers: Answers::new(rules, label),
        audit: Audit::new(),
    };
    let mut scores = vec![0];
    for banked in 0..rules.goal() {
        if banked == 1 {
            // One turn can bank any score. Asking them all covers games that start from given
            // scores, and gives the later layers something to differ from.
            survey.ask_layer(&Vec::from_iter(1..rules.goal()), banked)?;
            // A program that has lost count may hold everywhere, and so make very many layers.
            survey.ask_again(Vec::new())?;
        } else {
            survey.ask_layer(&scores, banked)?;
        }
        scores = scores_after(&survey.answers, &scores, banked);
    }
    survey.ask_again(audit::games(&survey.answers)?)?;
    Ok(survey.answers)
}

struct Survey<'a> {
    launcher: &'a Launcher<'a>,
    answers: Answers,
    audit: Audit,
}

impl Survey<'_> {
    fn ask_layer(&mut self, mut scores: &[u32], banked: u32) -> Result<()> {
        let goal = self.answers.rules().goal();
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
            let rolls = self.launcher.ask(&questions, goal, Ok)?;
            for (score, part) in parts {
                self.answers.insert(score, banked, &rolls[part.clone()]);
                self.audit.choose(&questions[part.clone()], &rolls[part]);
            }
            if self.audit.is_full() {
                self.ask_again(Vec::new())?;
            }
        }
        Ok(())
    }

    fn ask_again(&mut self, opening: Vec<Question>) -> Result<()> {
        self.audit.run(self.launcher, &self.answers, opening)
    }
}

/// The scores short of the goal that one turn can bank from `scores`, against any opponent.
fn scores_after(answers: &Answers, scores: &[u32], banked: u32) -> Vec<u32> {
    let (odds, goal) = (Odds::new(answers.rules()), answers.rules().goal());
    let mut banks = vec![false; goal as usize];
    for &score in scores {
        for opponent in 0..goal {
            let mut arises = vec![false; (goal - score) as usize];
            odds.mark_gains(0, &mut arises);
            for turn in 1..goal - score {
                if !arises[turn as usize] {
                    continue;
                }
                if answers.get(Question {
                    score,
                    opponent,
                    turn,
                    banked,
                }) == Some(true)
                {
                    odds.mark_gains(turn as usize, &mut arises);
                } else {
                    banks[(score + turn) as usize] = true;
                }
            }
        }
    }
    (0..goal).filter(|&score| banks[score as usize]).collect()
}
