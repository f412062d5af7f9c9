//! `turn`: how many points does one turn bank?

use anyhow::{Context, Result};
use pig_core::{Situation, exact};
use pig_support::words::wipe_caveat;
use serde_json::json;

use crate::args::{Common, Named};
use crate::entrants::strategy;
use crate::output::{Cell, Table, histogram, words};

pub fn run(named: &Named, start: &[u32], common: &Common) -> Result<()> {
    let setup = common.setup_from(start, 2)?;
    let (rules, score) = (&setup.rules, setup.score(0));
    let strategy = strategy(named, rules, &common.loader().with_start(start))?;
    let points = exact::turn_points(&strategy, &Situation::new(rules, score, setup.score(1), 0));
    let points = points.with_context(|| named.refusal())?;
    let (name, mean, break_even) = (&named.name, points.mean(), exact::break_even(rules, score));
    // There is a row for 0 even if no turn can be lost.
    let mut rows = Vec::from_iter(points.iter());
    if rows.first().is_none_or(|&(points, _)| points > 0) {
        rows.insert(0, (0, 0.0));
    }

    let question = format!("How many points does one turn of {name} bank?");
    let mut document = setup.document(&question, "");
    document.table(histogram(["Points", "Chance"], &rows));
    let (shown, caveat) = (words::number(mean.into()), wipe_caveat(rules, score));
    document.say(format!("On average it banks {shown} points{caveat}."));
    document.say(pig_support::words::break_even(rules, score));

    let mut csv = Table::new(["points", "chance", "strategy", "mean", "break_even"]);
    let total = break_even.map_or(Cell::Empty, |total| Cell::Count(total.into()));
    let overall = [Cell::text(name), Cell::Number(mean), total];
    for &(points, chance) in &rows {
        csv.row(
            [
                &[Cell::Count(points.into()), Cell::Rate(chance)][..],
                &overall,
            ]
            .concat(),
        );
    }
    let row = |(points, chance)| json!({"points": points, "chance": chance});
    let rows = Vec::from_iter(rows.into_iter().map(row));
    let json = json!({"strategy": name, "mean": mean, "break_even": break_even, "rows": rows});
    (common.format).print(setup.setting(), || document, || csv, json)
}
