//! A tournament in each format.

use pig_core::study::{CrossTable, Figure, Standing};
use serde::Serialize;

use super::Tournament;
use super::remarks::Skipped;
use crate::commands::leaderboard::Row;
use crate::output::pairs::Pairs;
use crate::output::{Cell, Document, Table};

impl Tournament {
    /// Those who did not fail, in the order given.
    fn names(&self) -> Vec<&str> {
        let mut standings: Vec<_> = self.board.ranking.standings.iter().collect();
        standings.sort_by_key(|standing| standing.entrant);
        standings.iter().map(|standing| &*standing.name).collect()
    }

    fn against_strategic(&self, standing: &Standing) -> Option<Figure> {
        let result = self.against_strategic.as_ref()?.of(standing.entrant);
        result.map(|standing| standing.result)
    }

    fn has_notes(&self) -> bool {
        let mut names = self.names().into_iter();
        names.any(|name| !self.remarks.on(name).is_empty())
    }

    /// How the figure that it is ranked by was found.
    fn method(&self, standing: &Standing) -> Option<&'static str> {
        let method = standing.result.ci95.map_or("exact", |_| "simulated");
        self.shows_method.then_some(method)
    }

    pub(super) fn document(&self) -> Document {
        let mut document = self
            .setup
            .document("Which strategy is best?", " for each pairing");
        if !self.names().is_empty() {
            let measure = match &self.against {
                Some(opponent) => format!("Against {opponent}"),
                None => "Mean result".into(),
            };
            if self.shows_method && self.setup.sample.is_some() {
                document.say("A figure without an interval is exact: only the rest needed games.");
            }
            let strategic = self.against_strategic.as_ref().map(|_| "Against best play");
            let method = self.shows_method.then_some("Method");
            let notes = self.has_notes().then_some("Notes");
            let extra: Vec<_> = [strategic, method, notes].into_iter().flatten().collect();
            let more = |standing: &Standing| {
                let result = self.against_strategic(standing);
                let result = strategic.map(|_| result.map_or(Cell::Empty, Cell::Measured));
                let method = self.method(standing).map(Cell::text);
                let mark = notes.map(|_| match self.remarks.on(&standing.name) {
                    [] => Cell::Empty,
                    _ => Cell::text("* see below"),
                });
                [result, method, mark].into_iter().flatten().collect()
            };
            document.table(self.board.table(&measure, &extra, more));
            self.board.verdict(&mut document);
        }
        match &self.table {
            Some(table) if self.names().len() > 1 => Pairs(table).describe(&mut document),
            Some(_) => {}
            None => document.say(
                "So many real games would take long, so the entries did not play each other. \
                 Without --against they do.",
            ),
        }
        self.board.list_failures(&mut document);
        self.remarks.describe(&mut document);
        document
    }

    pub(super) fn csv(&self) -> Table {
        // An exact result takes one column, and a simulated one three.
        let width = if self.setup.sample.is_none() { 1 } else { 3 };
        let strategic = self.against_strategic.as_ref();
        let players = self.table.iter().flat_map(CrossTable::players);
        let rivals = players.map(|(_, name)| format!("vs {name}"));
        let mut extra = Vec::new();
        for name in strategic
            .map(|_| "against_strategic".into())
            .into_iter()
            .chain(rivals)
        {
            let endings = ["", "_ci95_low", "_ci95_high"].iter().take(width);
            extra.extend(endings.map(|ending| format!("{name}{ending}")));
        }
        let method = self.shows_method.then_some("method");
        let extra: Vec<_> = extra.iter().map(String::as_str).chain(method).collect();

        let mut table = self.board.csv(&extra, |standing| {
            let best_play = strategic.map(|_| self.against_strategic(standing));
            let rivals = self
                .table
                .iter()
                .flat_map(|table| table.row(standing.entrant));
            let mut cells = Vec::new();
            for result in best_play.into_iter().chain(rivals.map(Some)) {
                let parts = result.map_or([const { Cell::Empty }; 3], Cell::with_interval);
                cells.extend_from_slice(&parts[..width]);
            }
            cells.extend(self.method(standing).map(Cell::text));
            cells
        });
        if self.has_notes() {
            let notes = |row: &[Cell]| self.remarks.on(&row[1].to_string()).join("; ");
            table.add_column("notes", |row| Cell::Text(notes(row)));
        }
        table
    }

    pub(super) fn json(&self) -> impl Serialize {
        let row = |standing| RankedRow {
            row: self.board.row(standing),
            method: self.method(standing),
            notes: self.remarks.on(&standing.name),
            against_strategic: self.against_strategic(standing).map(|result| result.value),
            against_strategic_ci95: self
                .against_strategic(standing)
                .and_then(|result| result.ci95),
        };
        let standings = &self.board.ranking.standings;
        Json {
            against: self.against.as_deref(),
            strategies: self.names(),
            win_rates: self.matrix(|result| result.value),
            ci95: self
                .setup
                .sample
                .and_then(|_| self.matrix(|result| result.ci95)),
            ranking: standings.iter().map(|standing| &*standing.name).collect(),
            rows: standings.iter().map(row).collect(),
            leaders: self.board.leaders(),
            failed: self.board.failed(),
            skipped: self.remarks.skipped(),
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    against: Option<&'a str>,
    strategies: Vec<&'a str>,
    win_rates: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ci95: Option<Vec<Vec<Option<[f64; 2]>>>>,
    ranking: Vec<&'a str>,
    rows: Vec<RankedRow<'a>>,
    leaders: Vec<&'a str>,
    failed: Vec<serde_json::Value>,
    skipped: &'a [Skipped],
}

#[derive(Serialize)]
struct RankedRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_strategic: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_strategic_ci95: Option<[f64; 2]>,
    notes: &'a [String],
}
