//! `strategies`: which strategies are there?

use anyhow::Result;
use pig_core::{Level, StrategySpec};
use serde::Serialize;
use serde_json::json;

use crate::args::Common;
use crate::output::words::listed;
use crate::output::{Answer, Cell, Document, Setting, Table};

pub fn run(common: &Common) -> Result<()> {
    // The list is the same under any rules, but impossible ones are still a mistake.
    common.setup()?;
    common.format.print(&Catalog)
}

struct Catalog;

fn kinds() -> impl Iterator<Item = (&'static str, &'static str)> {
    StrategySpec::catalog()
        .iter()
        .map(|kind| (kind.syntax(), kind.description()))
}

impl Answer for Catalog {
    fn setting(&self) -> Setting {
        Setting::new()
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document.heading("Which strategies are there?");
        document.terms(kinds().map(|(name, description)| (name.into(), description.into())));
        let levels = listed(Level::ALL.iter().map(Level::to_string));
        document.say(format!(
            "The levels {levels} rise in strength under any rules. The last plays nash wherever \
             that can play."
        ));
        document
    }

    fn csv(&self) -> Table {
        let mut table = Table::new(["name", "description"]);
        for (name, description) in kinds() {
            table.row([name, description].map(Cell::text));
        }
        table
    }

    fn json(&self) -> impl Serialize {
        let object = |(name, description)| json!({"name": name, "description": description});
        json!({"strategies": kinds().map(object).collect::<Vec<_>>()})
    }
}
