//! The parts of an answer that sweeps and tournaments share.

use std::cmp::Ordering;

use anyhow::{Result, bail};
use pig_core::Error;
use pig_core::limits::PAIRINGS;
use pig_core::study::{Entrant, Ranking, Standing};
use pig_support::exit::BadArgument;
use pig_support::exit::flag_hint;
use pig_support::text::grouped;
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::words::listed;
use crate::output::{Cell, Document, Table};

/// Refuses a run with too many pairings, before anything is built for it.
pub fn check_pairings(pairings: u128, fix: &str) -> Result<()> {
    if pairings > PAIRINGS.into() {
        let count = u64::try_from(pairings).map_or_else(|_| pairings.to_string(), grouped);
        let limit = grouped(PAIRINGS);
        let problem = format!("{count} pairings are past the limit of {limit}; {fix}");
        bail!(BadArgument(problem));
    }
    Ok(())
}

/// How many pairings it takes for everyone to play everyone else.
pub fn pairings_among(entrants: u64) -> u128 {
    u128::from(entrants) * u128::from(entrants.saturating_sub(1)) / 2
}

/// What would settle a tie among these entrants.
pub fn remedy<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> &'static str {
    match entrants.into_iter().any(|one| one.strategy().is_err()) {
        true => MORE_GAMES,
        false => "--exact gives the true order",
    }
}

pub const MORE_GAMES: &str = "more --games may settle it";

pub struct Leaderboard {
    pub ranking: Ranking,
    /// How many standings to show.
    pub top: usize,
    /// What would settle a tie.
    pub remedy: &'static str,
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
    pub fn whole(ranking: Ranking, remedy: &'static str) -> Self {
        let top = usize::MAX;
        Self {
            ranking,
            top,
            remedy,
        }
    }

    pub fn shown(&self) -> &[Standing] {
        &self.ranking.standings[..self.top.min(self.ranking.standings.len())]
    }

    pub fn rival(&self, standing: &Standing) -> Option<&str> {
        Some(&self.ranking.of(standing.rival?)?.name)
    }

    pub fn leaders(&self) -> Vec<&str> {
        self.ranking.leaders().map(|leader| &*leader.name).collect()
    }

    pub fn failed(&self) -> Vec<Value> {
        let object =
            |(name, error): &(String, Error)| json!({"name": name, "reason": reason(error)});
        self.ranking.failures.iter().map(object).collect()
    }

    pub fn row<'a>(&'a self, standing: &'a Standing) -> Row<'a> {
        Row {
            rank: standing.rank,
            strategy: &standing.name,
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
            table.row([&opening(standing)[..], &[result], &more(standing)].concat());
        }
        table
    }

    /// The ranking as CSV, with `more` cells under the `extra` headings. Failures come last.
    pub fn csv(&self, extra: &[&str], more: impl Fn(&Standing) -> Vec<Cell>) -> Table {
        let usual = ["rank", "strategy", "win_rate", "ci95_low", "ci95_high"];
        let mut table = Table::new([&usual, extra].concat());
        for standing in self.shown() {
            let result = Cell::with_interval(standing.result);
            table.row([&opening(standing)[..], &result, &more(standing)].concat());
        }
        self.add_failures(&mut table);
        table
    }

    /// Adds a row for each failure, and a column for its reason, to CSV with the names second.
    pub fn add_failures(&self, table: &mut Table) {
        for (name, error) in &self.ranking.failures {
            let mut row = vec![Cell::Empty; table.header.len()];
            row[1] = Cell::text(name);
            row.push(Cell::Text(reason(error)));
            table.row(row);
        }
        table.header.push("failed".into());
    }

    /// Says who is best, and which of the differences are too small to call.
    pub fn verdict(&self, document: &mut Document) {
        let leaders = self.leaders();
        let tied = listed(leaders.iter().map(ToString::to_string));
        document.say(match self.ranking.verdict() {
            _ if leaders.is_empty() => return,
            _ if self.ranking.standings.len() == 1 => {
                format!("Only {tied} is ranked, so there is nothing to compare.")
            }
            Some(Ordering::Greater) => format!("{tied} is best."),
            Some(Ordering::Equal) => format!("{tied} are equally good."),
            _ => format!(
                "Tied for the lead: {tied}. The difference between them is too small to call; {}.",
                self.remedy
            ),
        });

        let close = self.shown().windows(2);
        let close = close.filter(|pair| pair[1].is_close && !leaders.contains(&&*pair[1].name));
        let close = close.map(|pair| format!("{} over {}", pair[0].name, pair[1].name));
        let close = listed(close);
        if !close.is_empty() {
            document.say(format!(
                "Further down, these places are too small to call: {close}."
            ));
        }
    }

    pub fn list_failures(&self, document: &mut Document) {
        let failures = &self.ranking.failures;
        if !failures.is_empty() {
            document.heading("Failed");
            document.terms(
                failures
                    .iter()
                    .map(|(name, error)| (name.clone(), reason(error))),
            );
        }
    }

    /// A run in which every entry failed has itself failed.
    pub fn outcome(&self) -> Result<()> {
        match (&self.ranking.standings[..], &self.ranking.failures[..]) {
            ([], [(name, error), ..]) => {
                let reason = reason(error);
                bail!("every entry failed, so there is no ranking; {name}: {reason}")
            }
            _ => Ok(()),
        }
    }
}

fn reason(error: &Error) -> String {
    format!("{error}{}", flag_hint(error))
}

fn opening(Standing { rank, name, .. }: &Standing) -> [Cell; 2] {
    [Cell::Count(*rank as u64), Cell::text(name)]
}
