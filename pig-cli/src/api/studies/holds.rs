//! The result for each hold value.

use pig_core::study::{Entrant, First, Lab};
use serde_json::{Value, json};

use super::super::caller::Caller;
use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::{Study, within};

/// The most hold values in a study.
const MAX_HOLD_VALUES: u32 = 200;
/// Where the hold values end or, if they start there or above, how far they go on.
const DEFAULT_TO: u32 = 50;

impl Study<'_> {
    /// For each hold value, the chance of beating a rival, or with none the turns to finish.
    pub(super) fn holds(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_exact(&self.rules, 2)?;
        let goal = self.rules.goal();
        let from = within(fields, "from", 2, [1, goal])?;
        let default_to = if from < DEFAULT_TO {
            DEFAULT_TO
        } else {
            from + DEFAULT_TO
        };
        let to = within(
            fields,
            "to",
            default_to,
            [from, goal.min(from + MAX_HOLD_VALUES - 1)],
        )?;
        let lab = |caller: Caller| {
            Lab::exact(&self.rules).map(|lab| lab.with_progress(caller.callback()))
        };
        let enter = |text: String| -> Result<Entrant> {
            let (spec, strategy) =
                self.strategy("rival", &text, &[0, 0], &self.caller.part(0.0, 0.1))?;
            (lab(self.caller.part(0.1, 0.2))?.enter(&spec.to_string(), strategy)).blame("rival")
        };
        let rival = fields.text("rival")?.map(enter).transpose()?;

        let (players, mut rows) = (Entrant::holds(from..=to)?, Vec::new());
        for (hold, player) in (from..).zip(&players) {
            let lab = lab(self.caller.part(0.2, 1.0).step(rows.len(), players.len()))?;
            let figure = match &rival {
                Some(rival) => lab.duel(player, rival, First::Rotating)?.win_rate,
                None => lab.solo(player)?.mean_turns,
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
