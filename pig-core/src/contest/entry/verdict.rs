//! Whether an entry is a pure rule: real games first, and then a table that they must confirm.

use super::ready::Entry;
use super::trial::Trial;
use crate::contest::host::Host;
use crate::contest::program::{Answers, Question};
use crate::limits::LISTED_GOAL;
use crate::{Error, Result};

/// Not that of the trial games, so that randomness shows.
const TABLE_SEED: u64 = 2;

/// The answers that a second start must repeat, to show that the seed fixes the entry's play.
const MAX_REPLAYED: usize = 20_000;

pub(super) enum Verdict {
    Pure(Answers),
    /// With the reason.
    Live(String),
}

impl Verdict {
    pub(super) fn of(entry: &Entry, host: &Host<'_>, notes: &mut Vec<String>) -> Result<Self> {
        let is_listed = entry.goal <= LISTED_GOAL;
        let max_answers = if is_listed { usize::MAX } else { MAX_REPLAYED };
        let mut trial = Trial::play(entry, host, max_answers, notes)?;
        let verdict = match trial.obstacle.take() {
            _ if !is_listed => Self::Live(format!(
                "an entry has no table past a goal of {LISTED_GOAL}"
            )),
            Some(reason) => Self::Live(reason),
            None => match tabulate(entry, host) {
                Ok(table) => confirm(table, &trial),
                Err(Error::Intractable { reason }) => Self::Live(reason),
                Err(error) => return Err(error),
            },
        };
        let is_live = matches!(verdict, Self::Live(_));
        if is_live && !trial.is_late && !repeats(&trial, entry, host)? {
            notes.push(
                "the seed does not fix its play, so its results change from run to run; it may read \
                 the clock or the system's randomness"
                    .to_owned(),
            );
        }
        let adapter = &mut trial.player.conversation;
        adapter.ask(&format!("notes {}\n", u8::from(is_live)));
        // It is asked what no game asks, so a failure here is not held against it.
        let _ = adapter.await_ready(notes);
        Ok(verdict)
    }
}

/// Whether a second start with the same seed gives the trial's answers again.
fn repeats(trial: &Trial<'_>, entry: &Entry, host: &Host<'_>) -> Result<bool> {
    let answers = trial.in_order.len().min(MAX_REPLAYED);
    let again = Trial::play(entry, host, answers, &mut Vec::new())?;
    Ok(trial.in_order.starts_with(&again.in_order))
}

/// A failure to answer only means that it has no table.
fn tabulate(entry: &Entry, host: &Host<'_>) -> Result<Answers> {
    let (mut adapter, reads_banked) = entry.start(TABLE_SEED, &mut Vec::new())?;
    let mut ask = |answers: &mut Answers, scores: &[u32], banked| {
        let began = adapter.age();
        for &score in scores {
            adapter.ask(&format!("table {score} {banked}\n"));
            let row = adapter.answer(|| format!("answering for a score of {score}"))?;
            let rolls: Vec<_> = row.bytes().skip(1).map(|answer| answer == b'1').collect();
            if rolls.len() != Question::count(score, entry.goal) {
                let question = "a question for its table";
                return Err(adapter.protocol_error(&row, question, "through isRolling"));
            }
            if adapter.age() - began > entry.patience() {
                return Err(Error::intractable(entry.too_slow("fill its table")));
            }
            answers.insert(score, banked, &rolls);
        }
        Ok(())
    };
    let mut answers = Answers::new(host.rules, entry.label.clone());
    let asked = if reads_banked {
        answers.fill(host.first_scores(), ask)
    } else {
        ask(&mut answers, &Vec::from_iter(0..entry.goal), 0)
    };
    match asked {
        Err(Error::Program { problem, .. }) => Err(Error::intractable(format!(
            "when asked about every situation, {problem}"
        ))),
        asked => asked.map(|()| answers),
    }
}

fn confirm(table: Answers, trial: &Trial<'_>) -> Verdict {
    let seen = trial.by_question.iter();
    let differing = seen.filter(|(question, rolls)| table.get(**question) != Some(**rolls));
    match differing.map(|(question, _)| question).min() {
        Some(at) => Verdict::Live(format!(
            "it remembers or is randomised: its table and its real games differ at score {}, opponent {}, turn {}",
            at.score, at.opponent, at.turn
        )),
        None => Verdict::Pure(table),
    }
}
