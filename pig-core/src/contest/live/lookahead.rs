//! Asking one of our adapters many questions at once, with guesses at its answers.

use std::collections::VecDeque;
use std::fmt::Write;
use std::time::Instant;

use super::guesses::Guesses;
use super::pending::PendingEvents;
use super::preview::{Preview, Step};
use crate::contest::process::Conversation;
use crate::contest::program::Question;
use crate::study::Pairing;
use crate::{Result, Situation};

/// The guesses sent at once. More are sent while they come right.
const MIN_GUESSES: usize = 16;
const MAX_GUESSES: usize = 1024;

/// The steps that are looked through for them, since there may be no choice for a long time.
const STEPS_PER_GUESS: usize = 16;

pub(super) struct Lookahead {
    pub(super) preview: Option<Preview>,
    guesses: Guesses,
    batch_size: usize,
    /// Its answers to questions that the game has yet to come to. It has heard all up to the last.
    pub(super) answers: VecDeque<(Question, bool)>,
}

impl Lookahead {
    pub(super) fn new(pairing: Option<&Pairing>) -> Result<Self> {
        Ok(Self {
            preview: pairing.map(Preview::new).transpose()?,
            guesses: Guesses::new(),
            batch_size: MIN_GUESSES,
            answers: VecDeque::new(),
        })
    }

    pub(super) fn is_rolling(
        &mut self,
        adapter: &mut Conversation,
        pending: &mut PendingEvents,
        situation: &Situation,
    ) -> Result<bool> {
        let question = Question::new(situation, situation.banked());
        // If there are answers, it heard these lines with the guesses.
        let lines = pending.take();
        if self.answers.is_empty() {
            let asked = self.ask(adapter, lines, question, pending.games());
            asked.inspect_err(|_| self.answers.clear())?;
        }
        match self.answers.pop_front() {
            Some((asked, rolls)) if asked == question => Ok(rolls),
            _ => {
                Err(adapter.fail("its games were not those foreseen, which is a fault in pig-core"))
            }
        }
    }

    /// Gets the answer to `question`, and to as many after it as are guessed right.
    fn ask(
        &mut self,
        adapter: &mut Conversation,
        mut lines: String,
        question: Question,
        game: u64,
    ) -> Result<()> {
        self.write_guesses(question, &mut lines);
        lines.push_str("check\n");
        let asked = Instant::now();
        adapter.ask(&lines);

        let reply = adapter.answer(|| format!("finishing game {game}"))?;
        let right = reply.parse().ok();
        let Some(right) = right.filter(|&right: &usize| right <= self.answers.len()) else {
            return Err(adapter.protocol_error(&reply, &question.to_string(), "through isRolling"));
        };
        self.answers.truncate(right + 1);
        if let Some((_, rolls)) = self.answers.get_mut(right) {
            *rolls = !*rolls;
        }
        for &(question, rolls) in &self.answers {
            self.guesses.learn(question, rolls);
        }
        // A slow entry must not be sent more than it can answer within its time limit.
        let is_quick = asked.elapsed() < adapter.launcher.timeout / 8;
        let more = if is_quick { right } else { 0 };
        self.batch_size = (self.batch_size / 2 + more).clamp(MIN_GUESSES, MAX_GUESSES);
        Ok(())
    }

    /// Writes out the games to come, ending on a guess, and keeps the guesses as `answers`.
    fn write_guesses(&mut self, first: Question, lines: &mut String) {
        let mut guess = |question: Question, pending: &str| {
            let rolls = self.guesses.is_rolling(question);
            let Question {
                score,
                opponent,
                turn,
                banked,
            } = question;
            let _ = writeln!(
                lines,
                "{pending}guess {score} {opponent} {turn} {banked} {}",
                u8::from(rolls)
            );
            self.answers.push_back((question, rolls));
            (self.answers.len() < self.batch_size).then_some(rolls)
        };
        let Some(preview) = &mut self.preview else {
            guess(first, "");
            return;
        };
        let (seat, mut pending) = (preview.seat(), PendingEvents::default());
        let mut steps = 0..self.batch_size * STEPS_PER_GUESS;
        preview.play(|step| {
            match step {
                Step::Choice(choice) => {
                    return guess(Question::new(&choice, choice.banked()), &pending.take());
                }
                Step::Event(event) => pending.event(seat, &event),
                Step::Game => pending.reset(),
            }
            steps.next().map(|_| true)
        });
    }
}
