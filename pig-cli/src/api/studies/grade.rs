//! A user's own strategy against best play.

use pig_core::external::Loader;
use pig_core::simulate::First;
use pig_core::study::{Entrant, Lab};
use pig_core::{Error, Input, StrategySpec, exact};
use serde_json::{Value, json};

use super::super::failure::{Blame, Failure, Result};
use super::super::fields::Fields;
use super::super::game::Action;
use super::super::rules::checksum;
use super::Study;

/// The mistakes that a grade lists.
const MISTAKES: usize = 10;
/// The most bands of scores along each side of the picture of the loss.
const BANDS: u32 = 10;
/// What a pasted table is called in errors and notes.
const TABLE: &str = "your table";

/// The strategies that a grade is shown beside.
const WELL_KNOWN: [&str; 5] = ["hold:8", "hold:20", "fastest", "keep-pace", "strategic"];

impl Study<'_> {
    /// A formula or a pasted table against best play, and the usual opponents beside it.
    pub(super) fn grade(&self, fields: &mut Fields) -> Result<Value> {
        self.strategies.check_exact(&self.rules, 2)?;
        let (fill, loading) = (fields.text("fill")?, self.caller.part(0.0, 0.1));
        let (name, strategy, fill) = match (fields.text("formula")?, fields.text("pasted")?) {
            (Some(formula), None) => {
                let spec = match formula.parse::<StrategySpec>() {
                    Ok(spec) if spec.kind() == "when" => spec,
                    _ => crate::api::strategies::formula(&formula).blame("formula")?,
                };
                let strategy = self
                    .strategies
                    .checked(&spec, &self.rules, &[0, 0], &loading);
                (spec.to_string(), strategy.blame("formula")?, None)
            }
            (None, Some(text)) => {
                let load = |text: String| self.strategy("fill", &text, &[0, 0], &loading);
                let fill = fill.map(load).transpose()?.map(|(spec, _)| spec);
                let loader = fill
                    .iter()
                    .cloned()
                    .fold(loading.loader(), Loader::with_fill);
                let strategy = loader.table_from_text(TABLE, &text, &self.rules);
                (
                    format!("table {}", checksum(&text)),
                    strategy.map_err(with_fix).blame("pasted")?,
                    fill,
                )
            }
            _ => return Err(Failure::bad_request("give either a formula or a table")),
        };
        let best = (self
            .strategies
            .best(&self.rules, 2, &self.caller.part(0.1, 0.3))?)
        .player;
        let (best, grading) = (best.strategic(), self.caller.part(0.3, 0.7));
        let solution = best.solution(&self.rules)?;
        let grade = exact::Grade::with_progress(&strategy, solution, MISTAKES, grading.progress())?;
        let graded = |graded: &exact::GradedMistake| {
            json!({
                "score": graded.mistake.score,
                "opponent": graded.mistake.opponent,
                "turn": graded.mistake.turn,
                "action": Action::choice(graded.mistake.rolled),
                "cost": graded.mistake.cost,
                "per_game": graded.per_game,
                "loss": graded.loss(),
            })
        };
        let mut others = Vec::new();
        let opponent = Entrant::new(best.clone());
        for (index, usual) in WELL_KNOWN.iter().enumerate() {
            let caller = self.caller.part(0.7, 1.0).step(index, WELL_KNOWN.len());
            let strategy = self
                .strategies
                .get(&usual.parse()?, &self.rules, 2, &caller)?;
            let lab = Lab::exact(&self.rules)?.with_progress(caller.callback());
            // One that has no exact result under these rules is no reason to withhold the grade.
            if let Ok(duel) = lab.duel(&Entrant::new(strategy), &opponent, First::Rotating) {
                others.push(json!({ "strategy": usual, "win_rate": duel.win_rate.value }));
            }
            caller.report(1.0)?;
        }
        let subject = match (name.strip_prefix("when:"), &fill) {
            (Some(formula), _) => format!("Rolling while {formula}"),
            (None, Some(fill)) => format!("Your {name}, with {fill} in its gaps,"),
            (None, None) => format!("Your {name}"),
        };
        Ok(json!({
            "strategy": name,
            "fill": fill.as_ref().map(StrategySpec::to_string),
            "win_rate": grade.win_rate(),
            "exploitability": grade.exploitability(),
            "verdict": grade.summary(&subject),
            "losses": grade.losses(),
            "loss_map": loss_map(&grade, self.rules.goal()),
            "filled": fill.is_some().then(|| grade.filled()),
            "mistakes": Value::from_iter(grade.mistakes().iter().map(graded)),
            "others": others,
        }))
    }
}

/// The loss by holding and by rolling, for each band of own scores and each of the opponent's.
fn loss_map(grade: &exact::Grade, goal: u32) -> Value {
    let width = goal.div_ceil(BANDS);
    let bands = goal.div_ceil(width) as usize;
    let mut cells = vec![vec![[0.0; 2]; bands]; bands];
    for (score, opponent) in (0..goal).flat_map(|score| (0..goal).map(move |other| (score, other)))
    {
        let [hold, roll] = grade.loss_at(score, opponent);
        let cell = &mut cells[(score / width) as usize][(opponent / width) as usize];
        *cell = [cell[0] + hold, cell[1] + roll];
    }
    json!({ "width": width, "cells": cells })
}

/// Names the field that fills a table's gaps, as the terminal names its flag.
fn with_fix(error: Error) -> Failure {
    match error.fix() {
        Some(Input::Fill) => {
            Failure::bad_request(format!("{error}. Choose one under “Fill any gap with”"))
        }
        _ => error.into(),
    }
}
