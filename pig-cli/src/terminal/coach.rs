//! Says what a decision cost and why, when it was not the best.

use anyhow::Result;
use pig_cli::people::is_coached;
use pig_core::exact::{Advice, Coach};
use pig_core::session::History;
use pig_core::{GameState, Situation};
use pig_support::notes::inform;

use super::Console;
use super::solver::Solver;
use super::style::{FAINT, NOTE, amount};

/// Comments on each decision at once or, if it was made during the solve, when that is done.
pub struct Commentator {
    console: Console,
    solver: Solver,
    /// The index of each move still to be judged, and the position before it.
    unjudged: Vec<(usize, GameState)>,
}

impl Commentator {
    /// `None` if the solve has failed, which a note then says.
    pub fn new(console: Console, solver: Solver) -> Option<Self> {
        if let Some(Err(reason)) = solver.result() {
            switch_off(reason);
            return None;
        }
        Some(Self {
            console,
            solver,
            unjudged: Vec::new(),
        })
    }

    /// Called after each move, before it is told. `before` is the position that it was made in.
    pub fn comment(&mut self, before: GameState, history: &History) -> Result<()> {
        let is_coached = is_coached(history.lineup(), before.current());
        let is_decision = is_coached && before.situation().is_some();
        let was_forced = is_coached && before.turn_total() > 0 && !is_decision;
        if is_decision {
            self.unjudged.push((history.events().len() - 1, before));
        }
        if history.state().winner().is_some() && !self.unjudged.is_empty() {
            self.console.flush()?;
            _ = self.solver.wait();
        }
        match self.solver.result() {
            Some(Ok(coach)) => {
                for (step, state) in std::mem::take(&mut self.unjudged) {
                    if let Some(words) = verdict(coach, step, &state, history)? {
                        self.console.say(speech(&words))?;
                    }
                }
            }
            Some(Err(reason)) if !self.unjudged.is_empty() => {
                self.unjudged.clear();
                switch_off(reason);
            }
            None if is_decision => self.console.say(speech(&format!(
                "{FAINT}still working out best play ({:.0}%); any mistake will be told then.{FAINT:#}",
                100.0 * self.solver.done()
            )))?,
            _ => {}
        }
        if was_forced {
            self.console
                .say(speech("this roll is forced, so it cannot be a mistake."))?;
        }
        Ok(())
    }
}

pub fn switch_off(reason: &pig_core::Error) {
    inform(format_args!(
        "the coach cannot be exact here, so the game goes on without it: {reason}"
    ));
}

/// What the coach says to a player who asks before choosing.
pub fn hint(coach: &Coach, at: &Situation) -> pig_core::Result<String> {
    let (advice, reason) = consult(coach, at)?;
    let action = if advice.is_rolling() { "roll" } else { "hold" };
    Ok(speech(&format!(
        "{action} ({}).\n{reason}",
        values(coach, &advice)
    )))
}

/// What there is to say about the move `step`, made in `state`, if it was a mistake.
fn verdict(
    coach: &Coach,
    step: usize,
    state: &GameState,
    history: &History,
) -> Result<Option<String>> {
    let Some(at) = state.situation() else {
        return Ok(None);
    };
    let (advice, reason) = consult(coach, &at)?;
    let rolled = history.events()[step].roll().is_some();
    let cost = advice.cost(rolled);
    let Some(severity) = coach.severity(cost) else {
        return Ok(None);
    };
    let when = match step + 1 == history.events().len() {
        true => String::new(),
        false => format!(
            "when {} had {} and a turn total of {}, ",
            history.name_at(state.current(), step),
            at.score(),
            at.turn()
        ),
    };
    let better = if rolled { "holding" } else { "rolling" };
    let unit = if coach.players() == 1 { " turns" } else { "" };
    let article = if severity == "inaccuracy" { "an" } else { "a" };
    Ok(Some(format!(
        "{when}{better} was better. That cost {}{unit} ({}).\nIt was {article} {severity}. {reason}",
        amount(coach.players(), cost),
        values(coach, &advice)
    )))
}

fn consult(coach: &Coach, at: &Situation) -> pig_core::Result<(Advice, String)> {
    let opponents = Vec::from_iter(at.opponents());
    Ok((
        coach.advise(at.score(), &opponents, at.turn())?,
        coach.reason(at.score(), &opponents, at.turn())?,
    ))
}

fn values(coach: &Coach, advice: &Advice) -> String {
    let [roll, hold] = [advice.roll(), advice.hold()].map(|it| amount(coach.players(), it));
    match coach.players() {
        1 => format!("roll needs {roll}, hold {hold}"),
        _ => format!("roll wins {roll}, hold {hold}"),
    }
}

/// The first line of `words` after the coach's name, and the rest wrapped below it.
fn speech(words: &str) -> String {
    let (first, rest) = words.split_once('\n').unwrap_or((words, ""));
    let rest = textwrap::indent(&textwrap::fill(rest, 70), "         ");
    let speech = format!("  {NOTE}Coach:{NOTE:#} {first}\n{rest}");
    speech.trim_end().to_owned()
}
