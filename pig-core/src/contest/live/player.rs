//! A running program as a player.

use std::fmt::Write;

use super::lookahead::Lookahead;
use super::pending::PendingEvents;
use crate::contest::process::Conversation;
use crate::contest::program::action;
use crate::study::Pairing;
use crate::{Error, Event, Input, PigPlayer, Result, Rules, Situation};

pub(crate) struct LivePlayer {
    pub(crate) conversation: Conversation,
    pending: PendingEvents,
    name: String,
    goal: u32,
    /// Only our own adapters can work ahead. Any other program is asked one question at a time.
    lookahead: Option<Lookahead>,
}

impl LivePlayer {
    /// Takes over a program that has been greeted.
    pub(crate) fn new(conversation: Conversation, name: &str, goal: u32) -> Self {
        Self {
            conversation,
            pending: PendingEvents::new(),
            name: name.to_owned(),
            goal,
            lookahead: None,
        }
    }

    pub(crate) fn working_ahead(mut self, pairing: Option<&Pairing>) -> Result<Self> {
        self.lookahead = Some(Lookahead::new(pairing)?);
        Ok(self)
    }
}

impl PigPlayer for LivePlayer {
    fn is_rolling(&mut self, s: &Situation) -> Result<bool> {
        let program = &mut self.conversation;
        if let Some(lookahead) = &mut self.lookahead {
            return lookahead.is_rolling(program, &mut self.pending, s);
        }
        let mut lines = self.pending.take();
        let (score, opponent, turn) = (s.score(), s.opponent(), s.turn());
        let (banked, goal, rolls) = (s.banked(), s.goal(), s.rolls());
        let _ = writeln!(
            lines,
            "choose {score} {opponent} {turn} {banked} {goal} {rolls}"
        );
        program.ask(&lines);
        let answer =
            program.answer(|| format!("answering {s} in game {}", self.pending.games()))?;
        match action(answer.as_bytes()) {
            Some(_) if program.has_said_more() => Err(program.fail(
                "it wrote more lines than it was asked for; answer only start and choose, once each",
            )),
            Some(rolls) => Ok(rolls),
            None => Err(program.protocol_error(&answer, &s.to_string(), "roll or hold")),
        }
    }

    /// A program is told its goal once, and an entry is compiled for it.
    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        let (name, loaded, goal) = (&self.name, self.goal, rules.goal());
        if loaded == goal {
            return Ok(());
        }
        let problem = format!(
            "{name} was loaded for a goal of {loaded}, not {goal}; load it again for this one"
        );
        Err(Error::invalid(Input::Goal, problem))
    }

    fn name(&self) -> Option<String> {
        Some(self.name.clone())
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.pending.event(own_seat, event);
        let lookahead = self.lookahead.as_mut();
        if (lookahead.as_ref()).is_none_or(|ahead| ahead.answers.is_empty()) {
            self.pending.send_if_long(&mut self.conversation);
        }
        if let Some(preview) = lookahead.and_then(|ahead| ahead.preview.as_mut()) {
            preview.follow(event);
        }
    }

    fn reset(&mut self) {
        self.pending.reset();
        if let Some(preview) = (self.lookahead.as_mut()).and_then(|ahead| ahead.preview.as_mut()) {
            preview.reset();
        }
    }
}

impl Drop for LivePlayer {
    /// A user's program that learns hears how its last game ended, and may save what it knows.
    fn drop(&mut self) {
        if self.lookahead.is_none() {
            self.conversation.tell(&self.pending.take());
            self.conversation.finish();
        }
    }
}
