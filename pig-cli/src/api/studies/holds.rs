//! The result for each hold value.

use pig_core::study::{Entrant, First, Lab};
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::{Study, within};

/// The most hold values in a study.
const MAX_HOLD_VALUES: u32 = 200;

impl Study<'_> {
    /// For each hold value, the chance of beating a rival, or with none the turns to finish.
    pub(super) fn holds(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_goal(&self.rules)?;
        let goal = self.rules.goal();
        let from = within(fields, "from", 2, [1, goal])?;
        let to = within(
            fields,
            "to",
            50,
            [from, goal.min(from + MAX_HOLD_VALUES - 1)],
        )?;
        let lab = Lab::exact(&self.rules)?;
        let enter = |text: String| -> Result<Entrant> {
            let (name, strategy) = self.strategy(&text, &[0, 0])?;
            Ok(lab.enter(&name, strategy)?)
        };
        let rival = fields
            .text("rival")?
            .map(enter)
            .transpose()
            .blame("rival")?;

        let mut rows = Vec::new();
        for (hold, player) in (from..).zip(Entrant::holds(from..=to)?) {
            self.caller
                .report(f64::from(hold - from) / f64::from(to - from + 1))?;
            let figure = match &rival {
                Some(rival) => lab.duel(&player, rival, First::Rotating)?.win_rate,
                None => lab.solo(&player)?.mean_turns,
            };
            rows.push((hold, figure.value));
        }
        let badness = |value: f64| if rival.is_some() { -value } else { value };
        let best = rows
            .iter()
            .min_by(|a, b| badness(a.1).total_cmp(&badness(b.1)));
        let row = |(hold, value): &_| json!({ "hold": hold, "value": value });
        Ok(json!({
            "rival": rival.as_ref().map(Entrant::name),
            "best": best.map(|(hold, _)| hold),
            "rows": Value::from_iter(rows.iter().map(row)),
        }))
    }
}
