//! The parts of an answer that sweeps and tournaments share.

use anyhow::{Result, bail};
use serde::Serialize;

use crate::experiments::{Contest, Failure, Standing};
use crate::output::words::listed;
use crate::output::{Cell, Document, Table};

pub struct Leaderboard {
    pub contest: Contest,
    /// Best first.
    pub standings: Vec<Standing>,
    pub failed: Vec<Failure>,
    /// How many standings to show.
    pub top: usize,
}

/// A standing in JSON.
#[derive(Serialize)]
pub struct Row<'a> {
    rank: usize,
    strategy: &'a str,
    win_rate: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    ci95: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worst_against: Option<&'a str>,
}

impl Leaderboard {
    pub fn shown(&self) -> &[Standing] {
        &self.standings[..self.top.min(self.standings.len())]
    }

    pub fn name(&self, standing: &Standing) -> &str {
        self.contest.name(standing.entrant)
    }

    pub fn rival(&self, standing: &Standing) -> Option<&str> {
        standing.rival.map(|rival| self.contest.name(rival))
    }

    /// The leader, and all who cannot be told from it.
    pub fn leaders(&self) -> Vec<&str> {
        let tied = self
            .standings
            .iter()
            .filter(|standing| standing.is_tied_for_lead);
        tied.map(|standing| self.name(standing)).collect()
    }

    pub fn row(&self, standing: &Standing) -> Row<'_> {
        Row {
            rank: standing.rank,
            strategy: self.name(standing),
            win_rate: standing.result.value,
            ci95: standing.result.ci95,
            worst_against: self.rival(standing),
        }
    }

    /// The ranking for people, with `more` cells under the `extra` headings.
    pub fn table(
        &self,
        measure: &str,
        extra: &[&str],
        more: impl Fn(&Standing) -> Vec<Cell>,
    ) -> Table {
        let mut table = Table::new([&["Rank", "Strategy", measure], extra].concat());
        for standing in self.shown() {
            let result = Cell::Measured(standing.result);
            table.row([&self.opening(standing)[..], &[result], &more(standing)].concat());
        }
        table
    }

    /// The ranking as CSV, with `more` cells under the `extra` headings. Failures come last.
    pub fn csv(&self, extra: &[&str], more: impl Fn(&Standing) -> Vec<Cell>) -> Table {
        let usual = ["rank", "strategy", "win_rate", "ci95_low", "ci95_high"];
        let mut table = Table::new([&usual, extra, &["failed"]].concat());
        for standing in self.shown() {
            let result = Cell::with_interval(standing.result);
            table.row([&self.opening(standing)[..], &result, &more(standing)].concat());
        }
        for Failure { name, reason } in &self.failed {
            let mut row = vec![Cell::Empty; table.header.len() - 1];
            row[1] = Cell::text(name);
            row.push(Cell::text(reason));
            table.row(row);
        }
        table
    }

    fn opening(&self, standing: &Standing) -> [Cell; 2] {
        [
            Cell::Count(standing.rank as u64),
            Cell::text(self.name(standing)),
        ]
    }

    /// Says who is best, and which of the differences are too small to call.
    pub fn verdict(&self, document: &mut Document) {
        let leaders = self.leaders();
        let tied = listed(leaders.iter().map(ToString::to_string));
        document.say(match &self.standings[..] {
            [] => return,
            [_] => format!("Only {tied} is ranked, so there is nothing to compare."),
            _ if leaders.len() == 1 => format!("{tied} is best."),
            [first, ..] if first.result.ci95.is_none() => format!("{tied} are equally good."),
            _ => format!(
                "Tied for the lead: {tied}. The difference between them is too small to call; \
                 --exact gives the true order."
            ),
        });

        let close = self.shown().windows(2);
        let close = close.filter(|pair| pair[1].is_close && !pair[1].is_tied_for_lead);
        let close =
            close.map(|pair| format!("{} over {}", self.name(&pair[0]), self.name(&pair[1])));
        let close = listed(close);
        if !close.is_empty() {
            document.say(format!(
                "Further down, these places are too small to call: {close}."
            ));
        }
    }

    pub fn list_failures(&self, document: &mut Document) {
        if !self.failed.is_empty() {
            document.heading("Failed");
            document.terms(self.failed.iter().cloned().map(|f| (f.name, f.reason)));
        }
    }

    /// A run in which every entry failed has itself failed.
    pub fn outcome(&self) -> Result<()> {
        match (&self.standings[..], &self.failed[..]) {
            ([], [Failure { name, reason }, ..]) => {
                bail!("every entry failed, so there is no ranking; {name}: {reason}")
            }
            _ => Ok(()),
        }
    }
}
