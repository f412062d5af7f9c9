//! Points per turn.

use pig_core::{Situation, exact};
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::{Study, with_start};

impl Study<'_> {
    /// The chance of each number of points that one turn can bank.
    pub(super) fn turn(&self, fields: &mut Fields) -> Result<Value> {
        let start @ [score, opponent] = self.scores(fields)?;
        let text = fields.needed("strategy")?;
        let (spec, strategy) = self.strategy("strategy", &text, &start, self.caller)?;
        let name = spec.to_string();
        let situation = Situation::new(&self.rules, score, opponent, 0);
        let points = exact::turn_points(&strategy, &situation).blame("strategy")?;
        let row = |(points, chance)| json!({ "points": points, "chance": chance });
        let answer = json!({
            "strategy": name,
            "mean": points.mean(),
            "break_even": exact::break_even(&self.rules, score),
            "advice": exact::break_even_words(&self.rules, score),
            "caveat": exact::wipe_caveat(&self.rules, score),
            "rows": Value::from_iter(points.iter().map(row)),
        });
        Ok(with_start([&name, "the opponent"], start, answer))
    }
}
