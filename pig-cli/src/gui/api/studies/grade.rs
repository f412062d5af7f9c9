//! A user's own strategy against best play.

use std::sync::{Arc, Mutex};

use pig_core::exact;
use pig_core::external::Loader;
use pig_core::session::Opponent;
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::super::recent::lock;
use super::super::table::Action;
use super::Study;

/// The mistakes that a grade lists.
const HABITS: usize = 10;

impl Study<'_> {
    /// A formula or a pasted table against best play, and the usual opponents beside it.
    pub(super) fn grade(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_goal(&self.rules)?;
        let notes = Arc::new(Mutex::new(Vec::new()));
        let (name, strategy) = match fields.text("formula")? {
            Some(formula) => {
                let formula = formula.trim().trim_start_matches("when:");
                self.strategy(&format!("when:{formula}"), &[0, 0])
                    .blame("formula")?
            }
            None => {
                let notes = Arc::clone(&notes);
                let loader =
                    Loader::new().with_notes(move |note| lock(&notes).push(note.to_owned()));
                let (name, text) = ("your table", fields.needed("pasted")?);
                (
                    name.to_owned(),
                    loader
                        .table_from_text(name, &text, &self.rules)
                        .blame("pasted")?,
                )
            }
        };
        let best = self.strategies.best(&self.rules, self.caller)?;
        let grade = exact::grade(&strategy, best.solution(&self.rules)?, HABITS)?;
        let habit = |habit: &exact::Habit| {
            json!({
                "score": habit.mistake.score,
                "opponent": habit.mistake.opponent,
                "turn": habit.mistake.turn,
                "action": Action::choice(habit.mistake.rolled),
                "cost": habit.mistake.cost,
                "per_game": habit.per_game,
                "loss": habit.loss(),
            })
        };
        let mut others = Vec::new();
        for (done, usual) in (1..).zip(Opponent::ALL) {
            self.caller
                .report(f64::from(done) / (Opponent::ALL.len() + 1) as f64)?;
            let strategy = self
                .strategies
                .get(&usual.spec(), &self.rules, self.caller)?;
            // One that has no exact result under these rules is no reason to withhold the grade.
            if let Ok(duel) = exact::duel(&strategy, &best, &self.rules) {
                others.push(json!({ "strategy": usual.name(), "win_rate": duel.win_rate() }));
            }
        }
        Ok(json!({
            "strategy": name,
            "win_rate": grade.win_rate(),
            "mistakes": Value::from_iter(grade.mistakes().iter().map(habit)),
            "others": others,
            "notes": *lock(&notes),
        }))
    }
}
