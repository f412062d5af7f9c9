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

mod guesses;
mod lookahead;
mod pending;
mod player;
mod preview;

pub(crate) use self::player::LivePlayer;
use super::host::Host;
use super::process::{Conversation, Launcher};
use crate::{Contender, Result};

/// The contender whose players are starts of this program. It is started once now, to see that it can be.
pub(crate) fn load(launcher: Launcher, label: &str, host: &Host<'_>) -> Result<Contender> {
    let (name, goal) = (label.to_owned(), host.rules.goal());
    let start = move |seed, notes: &mut Vec<String>| {
        let mut conversation = Conversation::start(launcher.clone())?;
        conversation.greet(goal, seed, notes)?;
        Ok(LivePlayer::new(conversation, &name, goal))
    };
    let mut notes = Vec::new();
    start(0, &mut notes)?;
    for note in notes {
        (host.notes)(&format!("{label}: {note}"));
    }
    let reason = "live: plays only real games (exec: makes a table)".to_owned();
    Ok(Contender::live_because(label, reason, move |seed, _| {
        start(seed, &mut Vec::new()).map(|player| Box::new(player) as _)
    }))
}
