//! `handicap`: which head start is fairest?

use anyhow::Result;
use pig_core::exact::Coach;
use pig_core::simulate::First;
use pig_core::study::handicap;
use pig_support::text::counted;
use serde_json::json;

use crate::args::{Common, Named};
use crate::entrants::strategy;
use crate::output::words::percent;
use crate::output::{Cell, Table, head_starts, progress};

pub fn run(a: &Named, b: Option<&Named>, common: &Common) -> Result<()> {
    let (setup, loader) = (common.setup()?, common.loader().with_every_start());
    Coach::check(&setup.rules, 2)?;
    let first = strategy(a, &setup.rules, &loader)?;
    let second = b.map(|b| strategy(b, &setup.rules, &loader)).transpose()?;
    let seating = b.map_or(First::Listed, |_| First::Rotating);

    let spinner = progress::bar("Calculating");
    let fair = handicap(
        &first,
        second.as_ref().unwrap_or(&first),
        &setup.rules,
        seating,
    )?;
    drop(spinner);
    let names = [&*a.name, &b.unwrap_or(a).name];

    let [a, b] = names;
    let question = match seating {
        First::Listed => format!("Which head start is fairest when {a} plays itself?"),
        _ => format!("Which head start is fairest between {a} and {b}?"),
    };
    let mut document = setup.document(&question, "");
    let [a, b] = super::duel::sides(names, seating);
    document.say(match seating {
        First::Listed => format!("{a} always goes first."),
        _ => "Each goes first in half the games.".into(),
    });

    document.table(head_starts::table(&fair, [&a, &b]));

    let (start, win_rate) = fair.fairest();
    let wins = percent(win_rate);
    let points = counted((start[0] + start[1]).into(), "point");
    document.say(match start {
        [0, 0] => format!("No head start is fairer than none: {a} wins {wins}."),
        [_, 0] => format!("The fairest is {points} for {a}, who then wins {wins}."),
        _ => format!("The fairest is {points} for {b}, and {a} then wins {wins}."),
    });

    let mut csv = Table::new(["strategy", "against", "start_a", "start_b", "win_rate"]);
    let [a, b] = names.map(Cell::text);
    let [start_a, start_b] = start.map(|score| Cell::Count(score.into()));
    csv.row([a, b, start_a, start_b, Cell::Rate(win_rate)]);
    let row = |(start, rate)| json!({"start": start, "win_rate": rate});
    let json = json!({
        "strategy": names[0],
        "against": names[1],
        "start": start,
        "win_rate": win_rate,
        "rows": Vec::from_iter(head_starts::rows(&fair).map(row)),
    });
    common
        .format
        .print(setup.setting(), || document, || csv, json)
}
