//! A user's own strategy against best play.

use std::sync::{Arc, Mutex};

use pig_core::external::Loader;
use pig_core::session::Opponent;
use pig_core::{Strategy, exact};
use serde_json::{Value, json};

use super::super::cache::lock;
use super::super::failure::{Blame, Failure, Result};
use super::super::fields::Fields;
use super::super::game::Action;
use super::Study;

/// The mistakes that a grade lists.
const HABITS: usize = 10;
/// What a pasted table is called.
const TABLE: &str = "your table";

impl Study<'_> {
    /// A formula or a pasted table against best play, and the usual opponents beside it.
    pub(super) fn grade(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_goal(&self.rules)?;
        let fill = fields.text("fill")?;
        let (name, strategy, notes) = match (fields.text("formula")?, fields.text("pasted")?) {
            (Some(formula), None) => {
                let spec = format!("when:{}", formula.trim().trim_start_matches("when:"));
                let (name, strategy) = self.strategy(&spec, &[0, 0]).blame("formula")?;
                (name, strategy, Vec::new())
            }
            (None, Some(text)) => {
                let (strategy, notes) = self.table(&text, fill)?;
                (TABLE.to_owned(), strategy, notes)
            }
            _ => return Err(Failure::bad_request("give either a formula or a table")),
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
            "notes": notes,
        }))
    }

    /// The strategy of a table, and what the user should hear about how it was read.
    fn table(&self, text: &str, fill: Option<String>) -> Result<(Arc<dyn Strategy>, Vec<String>)> {
        let notes = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&notes);
        let mut loader = Loader::new().with_notes(move |note| lock(&heard).push(note.to_owned()));
        if let Some(fill) = fill {
            self.strategy(&fill, &[0, 0]).blame("fill")?;
            loader = loader.with_fill(fill.parse()?);
        }
        let strategy = loader
            .table_from_text(TABLE, text, &self.rules)
            .blame("pasted")?;
        Ok((strategy, lock(&notes).clone()))
    }
}
