//! Which of several strategies needs the fewest turns alone?

use anyhow::Result;
use pig_core::study::{Entrant, Ranking, SoloResult};
use pig_support::text::counted;
use serde_json::json;

use crate::commands::leaderboard::{Leaderboard, remedy};
use crate::output::{Cell, Fields, Format, Setup, Table, words};

/// `results` are in the order named.
pub fn print(
    setup: &Setup,
    entrants: &[Entrant],
    (ranking, results): (Ranking, Vec<Option<SoloResult>>),
    within: Option<u32>,
    format: Format,
) -> Result<()> {
    let board = Leaderboard::whole(ranking, remedy(entrants));
    let mut table = Table::new(["Rank", "Strategy", "Mean turns"]);
    let heading = |turns: u32| format!("Within {}", counted(turns.into(), "turn"));
    table.header.extend(within.map(heading));
    let (mut csv, mut rows) = (Table::new(["rank", "strategy"]), Vec::new());
    for standing in board.shown() {
        let Some(solo) = &results[standing.entrant] else {
            continue;
        };
        let (rank, mean) = (standing.rank as u64, words::number(solo.mean_turns));
        let mut row = vec![
            Cell::Count(rank),
            Cell::text(&standing.name),
            Cell::Span(mean),
        ];
        row.extend(solo.within.map(Cell::Measured));
        table.row(row);

        let fields = fields(Some(rank), &standing.name, solo, within);
        csv.header = fields.table.header;
        csv.rows.extend(fields.table.rows);
        rows.push(fields.object);
    }
    board.add_failures(&mut csv);

    let mut document = setup.document("Which strategy needs the fewest turns alone?", " for each");
    document.table(table);
    board.verdict(&mut document);
    board.list_failures(&mut document);
    let json = json!({"rows": rows, "leaders": board.leaders(), "failed": board.failed()});
    format.print(setup.setting(), || document, || csv, json)?;
    board.outcome()
}

/// How the strategy called `name` did.
pub fn fields(rank: Option<u64>, name: &str, solo: &SoloResult, within: Option<u32>) -> Fields {
    let mut fields = Fields::default();
    rank.into_iter().for_each(|rank| fields.count("rank", rank));
    fields.text("strategy", name);
    fields.figure("mean_turns", "ci95", solo.mean_turns);
    fields.figure(
        "mean_scoring_turn",
        "mean_scoring_turn_ci95",
        solo.mean_scoring_turn,
    );
    if let Some([turns, points]) = words::records(solo) {
        fields.count("min_turns", turns.into());
        fields.count("max_turn_points", points.into());
    }
    if let Some((turns, chance)) = within.zip(solo.within) {
        fields.count("within_turns", turns.into());
        fields.figure("within", "within_ci95", chance);
    }
    fields
}
