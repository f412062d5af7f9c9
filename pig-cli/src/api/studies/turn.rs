//! What one turn brings.

use pig_core::{Situation, exact};
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::Study;

impl Study<'_> {
    /// The chance of each number of points that one turn can bank.
    pub(super) fn turn(&self, fields: &mut Fields) -> Result<Value> {
        let start @ [score, opponent] = self.scores(fields)?;
        let (name, strategy) = self
            .strategy(&fields.needed("strategy")?, &start)
            .blame("strategy")?;
        let situation = Situation::new(&self.rules, score, opponent, 0);
        let points = exact::turn_points(&strategy, &situation).blame("strategy")?;
        let row = |(points, chance)| json!({ "points": points, "chance": chance });
        Ok(json!({
            "strategy": name,
            "mean": points.mean(),
            "break_even": exact::break_even(&self.rules, score),
            "rows": Value::from_iter(points.iter().map(row)),
        }))
    }
}
