//! A person at the keyboard.

use pig_core::{Error, PigPlayer, Result, Situation};

use super::solver::Solver;
use super::style::{FAINT, STRONG};
use super::{Console, coach};

/// Sees the turn total. An empty line rolls, and any other line holds, except that `?` asks the
/// coach if there is one.
#[derive(Clone)]
pub struct UserPigPlayer {
    console: Console,
    coach: Option<Solver>,
}

impl UserPigPlayer {
    pub fn new(console: Console, coach: Option<Solver>) -> Self {
        Self { console, coach }
    }

    fn ask(&self, at: &Situation) -> std::io::Result<Option<String>> {
        let (turn, score) = (at.turn(), at.score() + at.turn());
        let hint = if self.coach.is_some() {
            " Type ? for a hint."
        } else {
            ""
        };
        self.console.say(format_args!(
            "  {FAINT}Holding banks {turn}, for a score of {score}.{hint}{FAINT:#}"
        ))?;
        self.console.ask(format_args!(
            "  {STRONG}Turn total {turn}.{STRONG:#} \
             {FAINT}Enter rolls, anything else holds, Ctrl-C quits{FAINT:#} >"
        ))
    }
}

impl PigPlayer for UserPigPlayer {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        loop {
            let answer = self
                .ask(situation)
                .map_err(Error::player)?
                .ok_or(Error::Left)?;
            let Some(solver) = self.coach.as_ref().filter(|_| answer.trim() == "?") else {
                return Ok(answer.is_empty());
            };
            let hint = solver.wait().and_then(|it| coach::hint(&it, situation));
            let hint = hint.unwrap_or_else(|reason| format!("  There is no hint: {reason}"));
            self.console.say(hint).map_err(Error::player)?;
        }
    }
}
