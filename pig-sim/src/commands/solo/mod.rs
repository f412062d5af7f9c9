//! `solo`: how many turns does a strategy need alone?

mod ranking;

use std::io::{self, IsTerminal};

use anyhow::Result;
use pig_support::progress::{counting_games, watched};
use pig_support::text::counted;
use serde_json::json;

use self::ranking::fields;
use crate::args::{Common, GAMES, SoloArgs};
use crate::entrants::enter_all;
use crate::output::{Cell, Fields, Format, Table, histogram, words};

pub fn run(args: &SoloArgs, common: &Common) -> Result<()> {
    let setup = common.setup_from(&args.start.scores, 1)?;
    // Knowing that there is one seat, the lab prepares nobody for a duel.
    let lab = super::lab(&setup, &args.method, GAMES)?.with_start(&[setup.score(0)])?;
    let loader = common.loader().with_start(&setup.start);
    let entrants = enter_all(&lab, &args.strategies, &loader)?;
    let setup = setup.in_lab(&lab);
    let [entrant] = &entrants[..] else {
        let ranked = watched(&lab, "Playing").rank_solo(&entrants, args.within)?;
        return ranking::print(&setup, &entrants, ranked, args.within, common.format);
    };
    let solo = counting_games(&lab).solo(entrant, args.within)?;

    let question = format!("How many turns does {} need alone?", entrant.name());
    let mut document = setup.document(&question, "");
    let mut table = Table::new(["Measure", "Result"]);
    for (measure, result) in words::solo(&solo) {
        if let Some(result) = result {
            table.row([Cell::text(measure), Cell::Text(result)]);
        }
    }
    if let Some((turns, chance)) = args.within.zip(solo.within) {
        let measure = format!("Finishes within {}", counted(turns.into(), "turn"));
        table.row([measure, words::rate(chance)].map(Cell::Text));
    }
    document.table(table);
    let is_watched = common.format == Format::Table && io::stdout().is_terminal();
    if let Some(shares) = &solo.histogram
        && (is_watched || args.within.is_some())
    {
        document.table(histogram(["Turns", "Games"], shares));
    }

    let Fields { mut object, table } = fields(None, entrant.name(), &solo, args.within);
    object.insert("histogram".into(), json!(solo.histogram));
    common
        .format
        .print(setup.setting(), || document, || table, object)
}
