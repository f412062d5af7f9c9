//! `table:FILE`: a strategy from a spreadsheet.
//!
//! [`detect`] tells the shapes apart. A [`list`] has a row for each situation, and a [`grid`], its
//! [`cells`] and a [`square`] are three ways of writing hold values.

mod axis;
mod bands;
mod cells;
mod choice;
mod coverage;
mod detect;
mod direction;
mod formats;
mod gaps;
mod grid;
mod headings;
mod holds;
mod label;
mod list;
mod shape;
mod square;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use self::formats::open;
use self::shape::Shape;
use super::sheet::Sheet;
use super::{Noted, check_listed_goal};
use crate::player::require_deterministic;
use crate::policy::checked;
use crate::text::counted;
use crate::{Error, Input, Progress, Result, Rules, Situation, Strategy};

/// Reads a table, and checks it for gaps in games from `start`. Where it has any, `fill` plays.
pub(crate) fn read(
    sheet: &Sheet,
    label: String,
    fill: Option<Arc<dyn Strategy>>,
    rules: &Rules,
    start: &[u32],
    progress: &Progress,
) -> Result<Noted<Arc<dyn Strategy>>> {
    let (shape, mut notes) =
        detect::read(sheet, rules.goal()).map_err(|problem| sheet.refusal(&problem))?;
    if matches!(shape, Shape::List(_)) {
        check_listed_goal(rules)?;
    }
    // A game to 1 has no choices to list.
    if shape.is_empty() && rules.goal() > 1 {
        return Err(
            sheet.refusal("it has no rows with a choice in them; add some below the header")
        );
    }
    let mut reading = shape.reading(rules.goal());
    let shape = Arc::new(shape);
    let table = Table {
        path: sheet.path().to_owned(),
        label,
        shape: Arc::clone(&shape),
        fill: fill.clone(),
    };
    let gaps = || gaps::count(&shape, rules, start, progress);
    let strategy = match checked(Arc::new(table), rules, start, progress) {
        Err(Error::File { problem, .. }) if fill.is_none() => {
            let gaps = match gaps()? {
                1 => "1 gap:".to_owned(),
                many => counted(many, "gap") + ", the first being that",
            };
            let problem = format!("it was {reading}; it has {gaps} {problem}");
            return Err(sheet.refusal(&problem).fixable_by(Input::Fill));
        }
        other => other?,
    };
    if let Some(fill) = fill
        && let gaps @ 1.. = gaps()?
    {
        let name = fill.label().unwrap_or_default();
        reading += &format!("; {name} fills its {}", counted(gaps, "gap"));
    }
    notes.insert(0, reading);
    Ok((strategy, sheet.notes(notes)))
}

struct Table {
    path: PathBuf,
    label: String,
    shape: Arc<Shape>,
    fill: Option<Arc<dyn Strategy>>,
}

impl Strategy for Table {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        require_deterministic(self.chance_of_rolling(situation)?, situation)
    }

    fn chance_of_rolling(&self, situation: &Situation) -> Result<f64> {
        if situation.turn() >= situation.needed() {
            return Ok(0.0);
        }
        match (self.shape.chance_of_rolling(situation), &self.fill) {
            (Ok(chance), _) => Ok(chance),
            (Err(_), Some(fill)) => fill.chance_of_rolling(situation),
            (Err(_), None) => {
                let fix = self.shape.fix(situation);
                let problem = format!(
                    "it does not cover {situation}; {fix}, or give a strategy to fill the gaps"
                );
                Err(Error::file(&self.path, &problem).fixable_by(Input::Fill))
            }
        }
    }

    fn prepare_for(&self, rules: &Rules, players: usize, progress: &Progress) -> Result<()> {
        let mut fill = self.fill.iter();
        fill.try_for_each(|fill| fill.prepare_for(rules, players, progress))
    }

    fn is_filled(&self, situation: &Situation) -> Option<bool> {
        let is_gap = |_| self.shape.chance_of_rolling(situation).is_err();
        self.fill.as_ref().map(is_gap)
    }

    fn label(&self) -> Option<String> {
        Some(self.label.clone())
    }
}
