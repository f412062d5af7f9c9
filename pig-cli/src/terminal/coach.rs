//! Says what a decision cost, when it was not the best.

use anyhow::Result;
use pig_core::Event;
use pig_core::exact::{Coach, Measure};
use pig_core::session::{Decision, History};
use pig_support::notes::inform;

use super::Console;
use super::solver::Solver;
use super::style::{FAINT, NOTE, amount};

/// Comments on each decision at once or, if it was made during the solve, when that is done.
pub struct Commentator {
    console: Console,
    solver: Solver,
    unjudged: Vec<Decision>,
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

    /// Called after each move, before it is told.
    pub fn comment(&mut self, history: &History) -> Result<()> {
        let moves = history.events().len();
        let latest = history.decision().filter(|made| made.step + 1 == moves);
        self.unjudged.extend(latest);
        if history.state().winner().is_some() && !self.unjudged.is_empty() {
            self.console.flush()?;
            _ = self.solver.wait();
        }
        match self.solver.result() {
            Some(Ok(coach)) => {
                for decision in std::mem::take(&mut self.unjudged) {
                    if let Some(words) = verdict(coach, &decision, history)? {
                        self.say(&words)?;
                    }
                }
            }
            Some(Err(reason)) if !self.unjudged.is_empty() => {
                self.unjudged.clear();
                switch_off(reason);
            }
            None if latest.is_some() => self.say(&format!(
                "{FAINT}still working out best play ({:.0}%); any mistake will be told then.{FAINT:#}",
                100.0 * self.solver.done()
            ))?,
            _ => {}
        }
        if was_forced(history) {
            self.say("this roll is forced, so it cannot be a mistake.")?;
        }
        Ok(())
    }

    fn say(&self, words: &str) -> Result<()> {
        let line = format_args!("  {NOTE}Coach:{NOTE:#} {words}");
        Ok(self.console.say(line)?)
    }
}

pub fn switch_off(reason: &pig_core::Error) {
    inform(format_args!(
        "the coach cannot be exact here, so the game goes on without it: {reason}"
    ));
}

/// Whether the last move was a roll that a coached seat had to make.
fn was_forced(history: &History) -> bool {
    matches!(
        history.events(),
        [.., Event::Rolled { seat, forced: true, .. }, _] if history.lineup().is_coached(*seat)
    )
}

/// What there is to say about `decision`, if it was a mistake.
fn verdict(coach: &Coach, decision: &Decision, history: &History) -> Result<Option<String>> {
    let advice = coach.advise(decision.score, decision.opponents(), decision.turn)?;
    let cost = advice.cost(decision.rolled);
    if cost == 0.0 {
        return Ok(None);
    }
    let when = match decision.step + 1 == history.events().len() {
        true => String::new(),
        false => format!(
            "when {} had {} and a turn total of {}, ",
            history.lineup().names()[decision.seat],
            decision.score,
            decision.turn
        ),
    };
    let better = if decision.rolled {
        "holding"
    } else {
        "rolling"
    };
    let measure = coach.measure();
    let [cost, roll, hold] = [cost, advice.roll(), advice.hold()].map(|it| amount(measure, it));
    let sums = match measure {
        Measure::Turns => format!("{cost} turns (roll needs {roll}, hold {hold})"),
        _ => format!("{cost} (roll wins {roll}, hold {hold})"),
    };
    Ok(Some(format!(
        "{when}{better} was better. That cost {sums}."
    )))
}
