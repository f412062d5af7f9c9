//! `live:COMMAND`: a program that plays real games, and hears of every turn.
//!
//! | line | answer |
//! | --- | --- |
//! | `start GOAL SEED`, first | `ready`, after any lines `note TEXT` |
//! | `game`, before each | |
//! | `choose SCORE OPPONENT TURN BANKED GOAL ROLLS` | `roll` or `hold` |
//! | `held POINTS SCORE`, `won POINTS SCORE`, `bust SCORE`, `wipe SCORE` after its own turn | |
//! | `opponent SCORE`, `lost SCORE` after another's | |
//!
//! `error TEXT`, in place of any answer, fails the program in its own words.
//!
//! # Working ahead
//!
//! Waiting for each answer costs far more than finding it. But an entry may remember anything, so
//! its games cannot be dealt out among copies of it. Our own adapters are therefore sent the games
//! to come, as they will go if the entry answers as we guess. They stop at the first wrong guess,
//! so the entry meets just what it would have met one line at a time.
//!
//! | line | answer |
//! | --- | --- |
//! | `guess SCORE OPPONENT TURN BANKED 1` for a roll, or `0` | If it is wrong, skip to `check`. |
//! | `check` | how many guesses were right |
//! | `table SCORE BANKED`, outside any game | `=`, then `1` or `0` for each opponent's score and turn total |
//! | `notes 1` if it will play live, or `0`, last of all | `ready`, after any lines `note TEXT` |

mod adapted;
mod guesses;
mod pending;
mod preview;

use std::fmt::Write;

pub(crate) use self::adapted::AdaptedPlayer;
use self::pending::PendingEvents;
use super::host::Host;
use super::process::{Conversation, Launcher};
use super::program::action;
use crate::{Contender, Error, Event, Input, PigPlayer, Result, Rules, Situation};

/// The contender whose players are starts of this program. It is started once now, to see that it can be.
pub(crate) fn load(launcher: Launcher, label: &str, host: &Host<'_>) -> Result<Contender> {
    let (name, goal) = (label.to_owned(), host.rules.goal());
    let start = move |seed, notes: &mut Vec<String>| {
        let mut conversation = Conversation::start(launcher.clone())?;
        greet(&mut conversation, goal, seed, notes)?;
        Ok(LivePlayer {
            conversation,
            pending: PendingEvents::new(),
            name: name.clone(),
            goal,
        })
    };
    let mut own = Vec::new();
    start(0, &mut own).map(drop::<LivePlayer>)?;
    own.iter()
        .for_each(|note| (host.notes)(&format!("{label}: {note}")));
    let reason = "live: plays only real games (exec: makes a table)".to_owned();
    Ok(Contender::live_because(label, reason, move |seed, _| {
        start(seed, &mut Vec::new()).map(|player| Box::new(player) as _)
    }))
}

/// Returns what follows `ready`.
pub(crate) fn greet(
    conversation: &mut Conversation,
    goal: u32,
    seed: u64,
    notes: &mut Vec<String>,
) -> Result<String> {
    conversation.tell(&format!("start {goal} {seed}\n"));
    conversation.await_ready(notes)
}

/// A program is told its goal once, and an entry is compiled for it.
fn check_goal(name: &str, goal: u32, rules: &Rules) -> Result<()> {
    if rules.goal() == goal {
        return Ok(());
    }
    Err(Error::invalid(
        Input::Goal,
        format!(
            "{name} was loaded for a goal of {goal}, not {}; load it again for this one",
            rules.goal()
        ),
    ))
}

/// A program that is asked one question at a time.
struct LivePlayer {
    conversation: Conversation,
    pending: PendingEvents,
    name: String,
    goal: u32,
}

impl PigPlayer for LivePlayer {
    fn is_rolling(&mut self, s: &Situation) -> Result<bool> {
        let mut lines = self.pending.take();
        let (score, opponent, turn) = (s.score(), s.opponent(), s.turn());
        let (banked, goal, rolls) = (s.banked(), s.goal(), s.rolls());
        let _ = writeln!(
            lines,
            "choose {score} {opponent} {turn} {banked} {goal} {rolls}"
        );
        self.conversation.tell(&lines);
        let answer = self
            .conversation
            .answer(|| format!("answering {s} in game {}", self.pending.games()))?;
        if action(answer.as_bytes()).is_some() && self.conversation.has_said_more() {
            let problem = "it wrote more lines than it was asked for; answer only start and choose, once each";
            return Err(self.conversation.fail(problem));
        }
        action(answer.as_bytes()).ok_or_else(|| {
            self.conversation
                .protocol_error(&answer, &s.to_string(), "roll or hold")
        })
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        check_goal(&self.name, self.goal, rules)
    }

    fn name(&self) -> Option<String> {
        Some(self.name.clone())
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.pending.event(own_seat, event);
        self.pending.send_if_long(&mut self.conversation);
    }

    fn reset(&mut self) {
        self.pending.reset();
    }
}

impl Drop for LivePlayer {
    /// One that learns hears how its last game ended, and may save what it knows.
    fn drop(&mut self) {
        self.conversation.tell(&self.pending.take());
        self.conversation.finish();
    }
}
