//! An entry behind one of our adapters, which can work ahead.

use std::collections::VecDeque;
use std::fmt::Write;
use std::time::Instant;

use super::check_goal;
use super::guesses::Guesses;
use super::pending::PendingEvents;
use super::preview::{Preview, Step};
use crate::contest::process::{Conversation, Scratch};
use crate::contest::program::Question;
use crate::study::Pairing;
use crate::{Event, PigPlayer, Result, Rules, Situation};

/// The guesses sent at once. More are sent while they come right.
const MIN_GUESSES: usize = 16;
const MAX_GUESSES: usize = 1024;

/// The steps that are looked through for them, since there may be no choice for a long time.
const STEPS_PER_GUESS: usize = 16;

pub(crate) struct AdaptedPlayer {
    pub(crate) conversation: Conversation,
    /// Its working folder, which must outlive the program.
    _folder: Scratch,
    name: String,
    goal: u32,
    pending: PendingEvents,
    preview: Option<Preview>,
    guesses: Guesses,
    reach: usize,
    /// Its answers to questions that the game has yet to come to. It has heard all up to the last.
    answers: VecDeque<(Question, bool)>,
}

impl AdaptedPlayer {
    /// Takes over an adapter that has been greeted.
    pub(crate) fn new(
        (conversation, folder): (Conversation, Scratch),
        name: &str,
        goal: u32,
        pairing: Option<&Pairing>,
    ) -> Result<Self> {
        Ok(Self {
            conversation,
            _folder: folder,
            name: name.to_owned(),
            goal,
            pending: PendingEvents::new(),
            preview: pairing.map(Preview::new).transpose()?,
            guesses: Guesses::new(),
            reach: MIN_GUESSES,
            answers: VecDeque::new(),
        })
    }

    /// Gets the answer to `question`, and to as many after it as are guessed right.
    fn ask(&mut self, question: Question) -> Result<()> {
        let mut lines = self.pending.take();
        self.write_guesses(question, &mut lines);
        lines.push_str("check\n");
        let asked = Instant::now();
        self.conversation.tell(&lines);

        let reply = self
            .conversation
            .answer(|| format!("finishing game {}", self.pending.games()))?;
        let Some(right) = reply
            .parse()
            .ok()
            .filter(|&right: &usize| right <= self.answers.len())
        else {
            return Err(self.conversation.protocol_error(
                &reply,
                &question.to_string(),
                "through isRolling",
            ));
        };
        self.answers.truncate(right + 1);
        if let Some((_, rolls)) = self.answers.get_mut(right) {
            *rolls = !*rolls;
        }
        for &(question, rolls) in &self.answers {
            self.guesses.learn(question, rolls);
        }
        // A slow entry must not be sent more than it can answer within its time limit.
        let is_quick = asked.elapsed() < self.conversation.launcher.timeout / 8;
        let more = if is_quick { right } else { 0 };
        self.reach = (self.reach / 2 + more).clamp(MIN_GUESSES, MAX_GUESSES);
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
            (self.answers.len() < self.reach).then_some(rolls)
        };
        let Some(preview) = &mut self.preview else {
            guess(first, "");
            return;
        };
        let (seat, mut pending) = (preview.seat(), PendingEvents::default());
        let mut steps = 0..self.reach * STEPS_PER_GUESS;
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

impl PigPlayer for AdaptedPlayer {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let question = Question::new(situation, situation.banked());
        if self.answers.is_empty() {
            self.ask(question).inspect_err(|_| self.answers.clear())?;
        } else {
            // It heard this with the guesses.
            self.pending.take();
        }
        match self.answers.pop_front() {
            Some((asked, rolls)) if asked == question => Ok(rolls),
            _ => Err(self
                .conversation
                .fail("its games were not those foreseen, which is a fault in pig-core")),
        }
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        check_goal(&self.name, self.goal, rules)
    }

    fn name(&self) -> Option<String> {
        Some(self.name.clone())
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.pending.event(own_seat, event);
        if self.answers.is_empty() {
            self.pending.send_if_long(&mut self.conversation);
        }
        if let Some(preview) = &mut self.preview {
            preview.follow(event);
        }
    }

    fn reset(&mut self) {
        self.pending.reset();
        if let Some(preview) = &mut self.preview {
            preview.reset();
        }
    }
}
