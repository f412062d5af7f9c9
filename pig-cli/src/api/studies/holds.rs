//! The result for each hold value.

use pig_core::study::{Entrant, Lab, Standing};
use serde_json::{Value, json};

use super::super::failure::{Blame, Result};
use super::super::fields::Fields;
use super::{Study, within};

/// The most hold values in a study.
const MAX_HOLD_VALUES: u32 = 200;

impl Study<'_> {
    /// For each hold value, the chance of beating a rival, or with none the turns to finish.
    pub(super) fn holds(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_exact(&self.rules, 2)?;
        let lab = |from, to| {
            let progress = self.caller.part(from, to).callback();
            Lab::exact(&self.rules).map(|lab| lab.with_progress(progress))
        };
        let enter = |text: String| -> Result<Entrant> {
            let (spec, strategy) =
                self.strategy("rival", &text, &[0, 0], &self.caller.part(0.0, 0.1))?;
            (lab(0.1, 0.2)?.enter(&spec.to_string(), strategy)).blame("rival")
        };
        let rival = fields.text("rival")?.map(enter).transpose()?;
        let start: &[u32] = if rival.is_some() { &[] } else { &[0] };

        let search = lab(0.2, 0.5)?.with_start(start)?;
        let (low, high) = search.hold_values(rival.as_ref())?.into_inner();
        let goal = self.rules.goal();
        // If the only end that is given lies beyond those values, the other goes as far as it can.
        let low = match fields.clone().number("to")? {
            Some(to) if to <= low => to.saturating_sub(MAX_HOLD_VALUES) + 1,
            _ => low,
        };
        let from = within(fields, "from", low, [1, goal])?;
        let last = goal.min(from + MAX_HOLD_VALUES - 1);
        let to = within(
            fields,
            "to",
            if from < high { high } else { last },
            [from, last],
        )?;

        let (lab, candidates) = (lab(0.5, 1.0)?, Entrant::holds(from..=to)?);
        let ranking = match &rival {
            Some(rival) => lab.sweep(candidates, rival)?,
            None => lab.rank_solo(&candidates, None)?.0,
        };
        if let Some((_, error)) = ranking.failures.first() {
            return Err(error.clone().into());
        }
        let hold = |standing: &Standing| from + standing.entrant as u32;
        let rows = (0..ranking.standings.len()).filter_map(|entrant| ranking.of(entrant));
        let rows = rows.map(|row| json!({ "hold": hold(row), "value": row.result.value }));
        Ok(json!({
            "rival": rival.as_ref().map(Entrant::name),
            "best": ranking.leaders().map(hold).next(),
            "leaders": Value::from_iter(ranking.leaders().map(hold)),
            "rows": Value::from_iter(rows),
        }))
    }
}
