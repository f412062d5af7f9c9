//! `table:FILE`: a strategy from a spreadsheet.

mod grid;
mod list;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::grid::Grid;
use self::list::List;
use super::sheet::{Sheet, refusal};
use super::{Loader, check_listed_goal};
use crate::limits::TABLE_BYTES;
use crate::policy::checked;
use crate::{Result, Rules, Situation, Strategy};

const SHAPES: &str = "no header was found; a grid has opponent scores across the top, starting at \
                      0, and a list has the columns score, opponent, turn and action";

/// Reads the table in `file`, and checks it for gaps.
pub(super) fn load(
    loader: &Loader,
    file: &Path,
    label: String,
    rules: &Rules,
) -> Result<Arc<dyn Strategy>> {
    let table = Table::read(&loader.directory.join(file), label, rules)?;
    checked(Arc::new(table), rules, &loader.start)
}

#[derive(Debug)]
struct Table {
    path: PathBuf,
    label: String,
    shape: Shape,
}

#[derive(Debug)]
enum Shape {
    Grid(Grid),
    List(List),
}

impl Table {
    fn read(path: &Path, label: String, rules: &Rules) -> Result<Self> {
        let refuse = |problem: String| refusal(path, &problem);
        let sheet = Sheet::read(path, TABLE_BYTES).map_err(refuse)?;
        let shape = if let Some(columns) = sheet.columns(list::COLUMNS).map_err(refuse)? {
            check_listed_goal(rules)?;
            List::read(columns).map(Shape::List)
        } else if let Some((header, rows)) = grid::header(&sheet) {
            Grid::read(&header, rows).map(Shape::Grid)
        } else {
            Err(SHAPES.to_owned())
        };
        Ok(Self {
            path: path.to_owned(),
            label,
            shape: shape.map_err(refuse)?,
        })
    }
}

impl Strategy for Table {
    fn is_rolling(&self, situation: &Situation) -> Result<bool> {
        if situation.turn() >= situation.needed() {
            return Ok(false);
        }
        let answer = match &self.shape {
            Shape::Grid(grid) => grid.is_rolling(situation),
            Shape::List(list) => list
                .is_rolling(situation)
                .ok_or_else(|| "add a row for it".to_owned()),
        };
        answer.map_err(|fix| refusal(&self.path, &format!("it does not cover {situation}; {fix}")))
    }

    fn label(&self) -> Option<String> {
        Some(self.label.clone())
    }
}
