//! What a program has yet to hear of its games.

use std::fmt::Write;
use std::mem;

use crate::Event;
use crate::contest::process::Conversation;

/// Lines that wait for the next question, which saves waking the program for each.
#[derive(Default)]
pub(super) struct PendingEvents {
    lines: String,
    games: u64,
    /// A simulation resets its players before the first game, and a table only after it.
    has_begun: bool,
}

impl PendingEvents {
    /// For a program that has just started.
    pub(super) fn new() -> Self {
        Self {
            lines: "game\n".to_owned(),
            games: 1,
            has_begun: false,
        }
    }

    /// The number of the game in hand.
    pub(super) fn games(&self) -> u64 {
        self.games
    }

    pub(super) fn reset(&mut self) {
        if mem::take(&mut self.has_begun) {
            self.games += 1;
            self.lines.push_str("game\n");
        }
    }

    pub(super) fn event(&mut self, own_seat: usize, event: &Event) {
        self.has_begun = true;
        let (word, points, score) = match *event {
            Event::Rolled { .. } => return,
            Event::Won { seat, score, .. } if seat != own_seat => ("lost", None, score),
            Event::Wiped { seat, .. } if seat != own_seat => ("opponent", None, 0),
            Event::Held { seat, score, .. } | Event::Busted { seat, score, .. }
                if seat != own_seat =>
            {
                ("opponent", None, score)
            }
            Event::Won { points, score, .. } => ("won", Some(points), score),
            Event::Held { points, score, .. } => ("held", Some(points), score),
            Event::Busted { score, .. } => ("bust", None, score),
            Event::Wiped { wiped, .. } => ("wipe", None, wiped),
        };
        let _ = match points {
            Some(points) => writeln!(self.lines, "{word} {points} {score}"),
            None => writeln!(self.lines, "{word} {score}"),
        };
    }

    pub(super) fn take(&mut self) -> String {
        mem::take(&mut self.lines)
    }

    /// For games in which the program never has a choice.
    pub(super) fn send_if_long(&mut self, conversation: &mut Conversation) {
        if self.lines.len() > 1 << 14 {
            conversation.tell(&self.take());
        }
    }
}
