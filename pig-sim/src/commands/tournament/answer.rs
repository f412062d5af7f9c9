//! A tournament in each format.

use pig_core::study::{Figure, Standing};
use serde::Serialize;

use super::Tournament;
use crate::commands::leaderboard::Row;
use crate::output::pairs::Pairs;
use crate::output::{Answer, Cell, Document, Setting, Table};

impl Tournament {
    fn names(&self) -> Vec<&str> {
        self.table.players().map(|(_, name)| name).collect()
    }

    fn against_strategic(&self, standing: &Standing) -> Option<Figure> {
        let result = self.against_strategic.as_ref()?.of(standing.entrant);
        result.map(|standing| standing.result)
    }

    /// How the figure that it is ranked by was found.
    fn method(&self, standing: &Standing) -> Option<&'static str> {
        let method = standing.result.ci95.map_or("exact", |_| "simulated");
        self.shows_method.then_some(method)
    }

    /// One `part` of every result: row against column, in the order given.
    fn matrix<T>(&self, part: impl Fn(Figure) -> T) -> Vec<Vec<T>> {
        let row = |(entrant, _)| self.table.row(entrant).map(&part).collect();
        self.table.players().map(row).collect()
    }
}

impl Answer for Tournament {
    fn setting(&self) -> Setting {
        self.setup.setting()
    }

    fn document(&self) -> Document {
        let mut document = self
            .setup
            .document("Which strategy is best?", " for each pairing");
        if !self.names().is_empty() {
            let measure = match &self.against {
                Some(opponent) => format!("Against {opponent}"),
                None => "Mean result".into(),
            };
            let strategic = self.against_strategic.as_ref().map(|_| "Against best play");
            let extra = strategic
                .into_iter()
                .chain(self.shows_method.then_some("Method"));
            let more = |standing: &Standing| {
                let result = self.against_strategic(standing).map(Cell::Measured);
                result
                    .into_iter()
                    .chain(self.method(standing).map(Cell::text))
                    .collect()
            };
            if self.shows_method && self.setup.sample.is_some() {
                document.say("Only pairings that cannot be calculated are simulated, and a figure without an interval is exact.");
            }
            document.table(self.board.table(&measure, &Vec::from_iter(extra), more));
            self.board.verdict(&mut document);
        }
        if self.names().len() > 1 {
            let pairs = Pairs(&self.table);
            document.heading("How often each row beats each column");
            document.table(pairs.grid());
            let remarks = [
                pairs.precision(),
                pairs.undecided(),
                Some(pairs.heavy_defeats()),
            ];
            for remark in remarks.into_iter().flatten() {
                document.say(remark);
            }
        }
        self.board.list_failures(&mut document);
        document
    }

    fn csv(&self) -> Table {
        let strategic = self
            .against_strategic
            .as_ref()
            .map(|_| "against_strategic".to_owned());
        let rivals = self.names().into_iter().map(|name| format!("vs {name}"));
        // An exact result takes one column, and a simulated one three.
        let width = if self.setup.sample.is_none() { 1 } else { 3 };
        let columns = |name| {
            ["", "_ci95_low", "_ci95_high"]
                .map(|end| format!("{name}{end}"))
                .into_iter()
                .take(width)
        };
        let extra: Vec<_> = strategic
            .into_iter()
            .chain(rivals)
            .flat_map(columns)
            .collect();
        let method = self.shows_method.then_some("method");
        let extra: Vec<_> = extra.iter().map(String::as_str).chain(method).collect();
        self.board.csv(&extra, |standing| {
            let rivals = self.table.row(standing.entrant);
            let results = self.against_strategic(standing).into_iter().chain(rivals);
            results
                .flat_map(|result| Cell::with_interval(result).into_iter().take(width))
                .chain(self.method(standing).map(Cell::text))
                .collect()
        })
    }

    fn json(&self) -> impl Serialize {
        let row = |standing| RankedRow {
            row: self.board.row(standing),
            method: self.method(standing),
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
            ci95: self.setup.sample.map(|_| self.matrix(|result| result.ci95)),
            ranking: standings.iter().map(|standing| &*standing.name).collect(),
            rows: standings.iter().map(row).collect(),
            leaders: self.board.leaders(),
            failed: self.board.failed(),
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    against: Option<&'a str>,
    strategies: Vec<&'a str>,
    win_rates: Vec<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ci95: Option<Vec<Vec<Option<[f64; 2]>>>>,
    ranking: Vec<&'a str>,
    rows: Vec<RankedRow<'a>>,
    leaders: Vec<&'a str>,
    failed: Vec<serde_json::Value>,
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
}
