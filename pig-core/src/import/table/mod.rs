//! `table:FILE`: a strategy from a spreadsheet.
//!
//! [`shape`] tells the shapes apart. A [`list`] has a row for each situation, and a [`grid`], its
//! [`cells`] and a [`square`] are three ways of writing hold values.

mod bands;
mod block;
mod cells;
mod choice;
mod direction;
mod gaps;
mod grid;
mod holds;
mod label;
mod list;
mod shape;
mod square;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::shape::Shape;
use super::sheet::{Sheet, refusal};
use crate::external::{Loader, check_listed_goal};
use crate::limits::TABLE_BYTES;
use crate::player::require_deterministic;
use crate::policy::checked;
use crate::text::counted;
use crate::{Error, Progress, Result, Rules, Situation, Strategy, StrategySpec};

/// Reads the table in `file`, and checks it for gaps.
pub(crate) fn load(
    loader: &Loader,
    file: &Path,
    label: String,
    rules: &Rules,
) -> Result<Arc<dyn Strategy>> {
    let sheet = Sheet::read(&loader.directory.join(file), TABLE_BYTES)?;
    let fill = loader.fill.as_ref().map(|fill| {
        // It was not named in the roster, so its paths are not relative to that.
        let mut outer = loader.clone().with_directory("");
        outer.fill = None;
        outer.load(fill, rules)
    });
    loader.table(sheet, label, fill.transpose()?, rules)
}

impl Loader {
    /// Makes the strategy of a table that is given as text, such as cells pasted from a
    /// spreadsheet, and is to be called `name`. It does no I/O, so the text may come from anyone.
    ///
    /// ```
    /// use pig_core::external::Loader;
    /// use pig_core::{Rules, Situation};
    ///
    /// let rules = Rules::default();
    /// let grid = "\t0-49\t50+\n0+\t20\t30";
    /// let mine = Loader::new().table_from_text("mine", grid, &rules)?;
    /// assert!(mine.is_rolling(&Situation::new(&rules, 10, 60, 25))?);
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load), and if the fill needs a file or a program.
    pub fn table_from_text(
        &self,
        name: &str,
        text: &str,
        rules: &Rules,
    ) -> Result<Arc<dyn Strategy>> {
        let sheet = Sheet::from_text(name, text, TABLE_BYTES)?;
        let fill = self.fill.as_ref().map(StrategySpec::build).transpose()?;
        self.table(sheet, name.to_owned(), fill, rules)
    }

    fn table(
        &self,
        sheet: Sheet,
        label: String,
        fill: Option<Arc<dyn Strategy>>,
        rules: &Rules,
    ) -> Result<Arc<dyn Strategy>> {
        let shape = Shape::read(&sheet, rules.goal()).map_err(|problem| sheet.refusal(&problem))?;
        if matches!(shape, Shape::List(_)) {
            check_listed_goal(rules)?;
        }
        let mut reading = shape.reading(rules.goal());
        let (shape, is_filled) = (Arc::new(shape), fill.is_some());
        let table = Table {
            path: sheet.path().to_owned(),
            label,
            shape: Arc::clone(&shape),
            fill,
        };
        let gaps = || gaps::count(&shape, rules, &self.start);
        let strategy = match checked(Arc::new(table), rules, &self.start) {
            Err(Error::File { problem, .. }) if !is_filled => {
                let gaps = match gaps()? {
                    1 => "1 gap:".to_owned(),
                    many => counted(many, "gap") + ", the first being that",
                };
                return Err(sheet.refusal(&format!("it has {gaps} {problem} ({reading})")));
            }
            other => other?,
        };
        if let Some(fill) = &self.fill
            && let gaps @ 1.. = gaps()?
        {
            reading += &format!("; {fill} fills its {}", counted(gaps, "gap"));
        }
        let guess = sheet
            .guess()
            .map_or(String::new(), |guess| format!("; {guess}"));
        self.note(&format!("{}: {reading}{guess}", sheet.path().display()));
        Ok(strategy)
    }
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
                    "it does not cover {situation}; {fix}, or give --fill S to play the strategy S there"
                );
                Err(refusal(&self.path, &problem))
            }
        }
    }

    fn prepare(&self, rules: &Rules) -> Result<()> {
        self.fill.iter().try_for_each(|fill| fill.prepare(rules))
    }

    fn prepare_with(&self, rules: &Rules, progress: &Progress) -> Result<()> {
        let mut fill = self.fill.iter();
        fill.try_for_each(|fill| fill.prepare_with(rules, progress))
    }

    fn label(&self) -> Option<String> {
        Some(self.label.clone())
    }
}

/// The item at `index`, after adding as many of `filler` as it takes to reach it.
fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, filler);
    }
    &mut items[index]
}
