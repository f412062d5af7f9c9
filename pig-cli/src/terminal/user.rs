//! A person at the keyboard.

use pig_core::{Error, PigPlayer, Result, Situation};

use super::Console;
use super::style::{FAINT, STRONG};

/// Sees the turn total. An empty line rolls, and any other line holds.
pub struct UserPigPlayer {
    console: Console,
}

impl UserPigPlayer {
    pub fn new(console: Console) -> Self {
        Self { console }
    }
}

impl PigPlayer for UserPigPlayer {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let answer = self.console.ask(format_args!(
            "  {STRONG}Turn total {}.{STRONG:#} \
             {FAINT}Enter rolls, anything else holds, Ctrl-C quits{FAINT:#} >",
            situation.turn()
        ));
        answer
            .map_err(Error::player)?
            .map(|line| line.is_empty())
            .ok_or(Error::Left)
    }
}
