//! A tournament in each format.

use serde::Serialize;

use super::Tournament;
use crate::commands::leaderboard::Row;
use crate::experiments::{Failure, Figure, Pairs, Standing};
use crate::output::{Answer, Cell, Document, Setting, Table};

impl Tournament {
    fn pairs(&self) -> Pairs<'_> {
        Pairs {
            contest: &self.board.contest,
            table: &self.table,
            players: &self.players,
        }
    }

    fn names(&self) -> Vec<&str> {
        self.players
            .iter()
            .map(|&player| self.board.contest.name(player))
            .collect()
    }

    fn against_strategic(&self, standing: &Standing) -> Option<Figure> {
        self.against_strategic
            .as_ref()?
            .get(&standing.entrant)
            .copied()
    }

    /// One `part` of every result: row against column, in the order given.
    fn matrix<T>(&self, part: impl Fn(Figure) -> T) -> Vec<Vec<T>> {
        let row = |&a: &usize| {
            self.players
                .iter()
                .map(|&b| part(self.table.get(a, b)))
                .collect()
        };
        self.players.iter().map(row).collect()
    }
}

impl Answer for Tournament {
    fn setting(&self) -> Setting {
        self.lab.setting()
    }

    fn document(&self) -> Document {
        let mut document = self
            .lab
            .document("Which strategy is best?", " for each pairing");
        if !self.players.is_empty() {
            let measure = match &self.against {
                Some(opponent) => format!("Against {opponent}"),
                None => "Mean result".into(),
            };
            let has_strategic = self.against_strategic.is_some();
            let extra = has_strategic.then_some("Against best play");
            let more = |s: &Standing| {
                self.against_strategic(s)
                    .map(Cell::Measured)
                    .into_iter()
                    .collect()
            };
            document.table(self.board.table(&measure, extra.as_slice(), more));
            self.board.verdict(&mut document);
        }
        if self.players.len() > 1 {
            let pairs = self.pairs();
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
        let width = if self.lab.is_exact() { 1 } else { 3 };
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
        let extra: Vec<_> = extra.iter().map(String::as_str).collect();
        self.board.csv(&extra, |standing| {
            let rivals = self
                .players
                .iter()
                .map(|&rival| self.table.get(standing.entrant, rival));
            let results = self.against_strategic(standing).into_iter().chain(rivals);
            results
                .flat_map(|result| Cell::with_interval(result).into_iter().take(width))
                .collect()
        })
    }

    fn json(&self) -> impl Serialize {
        let row = |standing| RankedRow {
            row: self.board.row(standing),
            against_strategic: self.against_strategic(standing).map(|result| result.value),
            against_strategic_ci95: self
                .against_strategic(standing)
                .and_then(|result| result.ci95),
        };
        let standings = &self.board.standings;
        Json {
            against: self.against.as_deref(),
            strategies: self.names(),
            win_rates: self.matrix(|result| result.value),
            ci95: (!self.lab.is_exact()).then(|| self.matrix(|result| result.ci95)),
            ranking: standings
                .iter()
                .map(|standing| self.board.name(standing))
                .collect(),
            rows: standings.iter().map(row).collect(),
            leaders: self.board.leaders(),
            failed: &self.board.failed,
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
    failed: &'a [Failure],
}

#[derive(Serialize)]
struct RankedRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_strategic: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against_strategic_ci95: Option<[f64; 2]>,
}
