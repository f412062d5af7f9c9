//! The rules in force, in plain words.

use pig_core::session::Lineup;
use pig_core::{Rules, Throw};
use pig_support::text::percent;
use pig_support::words;

use super::style::FAINT;

/// A longer table would push the game off the screen.
const LISTED_ROWS: usize = 20;

/// House rules are explained before a game, since the name of a variant does not tell them.
pub fn is_needed(rules: &Rules) -> bool {
    rules.table().is_some() || rules.has_other_bad_faces() || rules.must_roll_doubles()
}

pub fn describe(lineup: &Lineup) -> String {
    let rules = lineup.rules();
    let goal = words::goal(rules, lineup.players().len());
    let text = format!("{}\n{goal}", rules.description());
    let table = rules.table().filter(|table| table.len() <= LISTED_ROWS);
    textwrap::fill(&text, 79) + &table.map(list).unwrap_or_default()
}

fn list(table: &[Throw]) -> String {
    let parts: u64 = table.iter().map(Throw::weight).sum();
    let mut text = format!("\n{FAINT}  Row   Chance  Result{FAINT:#}");
    for (number, row) in (1..).zip(table) {
        let chance = percent(row.weight() as f64 / parts as f64);
        let (outcome, name) = (row.outcome(), row.name().unwrap_or_default());
        text += format!("\n{number:5}  {chance:>7}  {outcome:<9} {name}").trim_end();
    }
    text
}
