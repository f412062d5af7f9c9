//! `strategies`: which strategies are there?

use anyhow::Result;
use pig_core::Level;
use pig_support::catalog::KINDS;
use serde_json::json;

use crate::args::Common;
use crate::output::words::listed;
use crate::output::{Cell, Document, Setting, Table};

pub fn run(common: &Common) -> Result<()> {
    // The list is the same under any rules, but impossible ones are still a mistake.
    common.setup()?;
    let kinds = || KINDS.iter().copied();

    let mut document = Document::default();
    document.heading("Which strategies are there?");
    document.terms(kinds().map(|(name, description)| (name.into(), description.into())));
    let levels = listed(Level::ALL.iter().map(Level::to_string));
    document.say(format!(
        "The levels {levels} rise in strength under any rules. The last plays nash wherever \
             that can play."
    ));

    let mut csv = Table::new(["name", "description"]);
    kinds().for_each(|(name, description)| csv.row([name, description].map(Cell::text)));
    let object = |(name, description)| json!({"name": name, "description": description});
    let json = json!({"strategies": Vec::from_iter(kinds().map(object))});
    common
        .format
        .print(Setting::new(), || document, || csv, json)
}
