//! Which of several strategies needs the fewest turns alone?

use anyhow::Result;
use pig_core::study::{Entrant, Ranking, SoloResult, Standing};
use pig_support::text::counted;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::commands::leaderboard::{Leaderboard, remedy};
use crate::output::{Answer, Cell, Document, Fields, Format, Setting, Setup, Table, words};

pub struct Ranked {
    setup: Setup,
    board: Leaderboard,
    /// In the order named.
    results: Vec<Option<SoloResult>>,
    within: Option<u32>,
}

impl Ranked {
    pub fn new(
        setup: Setup,
        entrants: &[Entrant],
        (ranking, results): (Ranking, Vec<Option<SoloResult>>),
        within: Option<u32>,
    ) -> Self {
        Self {
            setup,
            board: Leaderboard::whole(ranking, remedy(entrants)),
            results,
            within,
        }
    }

    pub fn print(&self, format: Format) -> Result<()> {
        format.print(self)?;
        self.board.outcome()
    }

    fn rows(&self) -> impl Iterator<Item = (&Standing, &SoloResult)> {
        let standings = self.board.shown().iter();
        standings.filter_map(|row| Some((row, self.results[row.entrant].as_ref()?)))
    }

    fn fields(&self) -> impl Iterator<Item = Fields> {
        self.rows().map(|(standing, solo)| {
            let mut row = Fields::default();
            row.count("rank", standing.rank as u64);
            fields(row, &standing.name, solo, self.within)
        })
    }
}

impl Answer for Ranked {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let question = "Which strategy needs the fewest turns alone?";
        let mut document = self.setup.document(question, " for each");
        let mut table = Table::new(["Rank", "Strategy", "Mean turns"]);
        let within = |turns: u32| format!("Within {}", counted(turns.into(), "turn"));
        table.header.extend(self.within.map(within));
        for (standing, solo) in self.rows() {
            let mut row = vec![
                Cell::Count(standing.rank as u64),
                Cell::text(&standing.name),
                Cell::Span(words::number(solo.mean_turns)),
            ];
            row.extend(solo.within.map(Cell::Measured));
            table.row(row);
        }
        document.table(table);
        self.board.verdict(&mut document);
        self.board.list_failures(&mut document);
        document
    }

    fn csv(&self) -> Table {
        let mut table = Table::new(["rank", "strategy"]);
        for Fields { table: row, .. } in self.fields() {
            table.header = row.header;
            table.rows.extend(row.rows);
        }
        for (name, error) in &self.board.ranking.failures {
            let mut row = vec![Cell::Empty; table.header.len()];
            row[1] = Cell::text(name);
            row.push(Cell::text(error));
            table.row(row);
        }
        table.header.push("failed".into());
        table
    }

    fn json(&self) -> impl Serialize {
        let rows: Vec<Map<String, Value>> = self.fields().map(|row| row.object).collect();
        json!({"rows": rows, "leaders": self.board.leaders(), "failed": self.board.failed()})
    }
}

/// `fields`, and then how the strategy called `name` did.
pub fn fields(mut fields: Fields, name: &str, solo: &SoloResult, within: Option<u32>) -> Fields {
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
